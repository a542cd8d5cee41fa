package robocode.robocodeGL;

import gl4java.GLFunc;
import java.awt.Color;

/** A line of RobocodeGL, which old robots still call. It draws nothing. */
public class LineGL extends RenderElement {
  public LineGL() {}

  public LineGL(double x1, double y1, double x2, double y2) {}

  public void setLine(double x1, double y1, double x2, double y2) {}

  public void setWidth(double lineWidth) {}

  public void setColor(Color color) {}

  @Override
  public void draw(GLFunc gl) {}
}
