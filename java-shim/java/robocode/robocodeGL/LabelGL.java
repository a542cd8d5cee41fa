package robocode.robocodeGL;

/** A label of RobocodeGL, which old robots still call. It draws nothing. */
public class LabelGL {
  public LabelGL(String text) {}

  public void setString(String text) {}

  @Override
  public String toString() {
    return "";
  }
}
