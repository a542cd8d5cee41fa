package robocode.robocodeGL;

import gl4java.GLFunc;
import java.awt.Color;

/** An ellipse of RobocodeGL, which old robots still call. It draws nothing. */
public class EllipseGL extends RenderElement {
  public EllipseGL() {}

  public EllipseGL(double x, double y, double width, double height) {}

  public EllipseGL(
      double x, double y, double width, double height, Color color, double lineWidth) {}

  public void setFrame(double x, double y, double width, double height) {}

  public void setLocation(double x, double y) {}

  public void setSize(double width, double height) {}

  public void setLineWidth(double lineWidth) {}

  public void setFilled(boolean filled) {}

  public void setColor(Color color) {}

  @Override
  public void draw(GLFunc gl) {}
}
