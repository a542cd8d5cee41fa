package robocode.robocodeGL;

import gl4java.GLFont;
import gl4java.GLFunc;

/**
 * A shape of RobocodeGL, a painting library that old robots call. It draws nothing here: use {@link
 * robocode.Robot#onPaint}.
 */
public abstract class RenderElement {
  /** Creates an object that draws nothing. */
  public RenderElement() {}

  /** Does nothing. */
  public static void init(GLFont font) {}

  /** Does nothing. */
  public void addLabel(LabelGL label) {}

  /** Does nothing. */
  public void removeLabel(LabelGL label) {}

  /** Does nothing. */
  public void remove() {}

  /** Always false. */
  public boolean isRemoved() {
    return false;
  }

  /** Does nothing. */
  public void drawStrings(GLFunc gl) {}

  /** Would draw the shape, but is never called. */
  public abstract void draw(GLFunc gl);

  /** Always 0. */
  public float getStringX() {
    return 0;
  }

  /** Always 0. */
  public float getStringY() {
    return 0;
  }
}
