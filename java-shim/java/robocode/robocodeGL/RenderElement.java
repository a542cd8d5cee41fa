package robocode.robocodeGL;

import gl4java.GLFont;
import gl4java.GLFunc;

/** A shape of RobocodeGL, which old robots still call. It draws nothing. */
public abstract class RenderElement {
  public RenderElement() {}

  public static void init(GLFont font) {}

  public void addLabel(LabelGL label) {}

  public void removeLabel(LabelGL label) {}

  public void remove() {}

  public boolean isRemoved() {
    return false;
  }

  public void drawStrings(GLFunc gl) {}

  public abstract void draw(GLFunc gl);

  public float getStringX() {
    return 0;
  }

  public float getStringY() {
    return 0;
  }
}
