package robocode.robocodeGL;

/**
 * A label of RobocodeGL, a painting library that old robots call. It draws nothing here: use {@link
 * robocode.Robot#onPaint}.
 */
public class LabelGL {
  /** Creates an object that draws nothing. */
  public LabelGL(String text) {}

  /** Does nothing. */
  public void setString(String text) {}

  /** Always the empty string. */
  @Override
  public String toString() {
    return "";
  }
}
