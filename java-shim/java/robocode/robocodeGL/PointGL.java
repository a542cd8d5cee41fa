package robocode.robocodeGL;

import gl4java.GLFunc;
import java.awt.Color;

/** A point of RobocodeGL, which old robots still call. It draws nothing. */
public class PointGL extends RenderElement {
  public PointGL() {}

  public void setSize(float size) {}

  public void setPosition(double x, double y) {}

  public void setColor(Color color) {}

  @Override
  public void draw(GLFunc gl) {}
}
