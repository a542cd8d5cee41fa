package robocode.robocodeGL;

import gl4java.GLFunc;
import java.awt.Color;

/**
 * An ellipse of RobocodeGL, a painting library that old robots call. It draws nothing here: use
 * {@link robocode.Robot#onPaint}.
 */
public class EllipseGL extends RenderElement {
  /** Creates an object that draws nothing. */
  public EllipseGL() {}

  /** Creates an object that draws nothing. */
  public EllipseGL(double x, double y, double width, double height) {}

  /** Creates an object that draws nothing. */
  public EllipseGL(
      double x, double y, double width, double height, Color color, double lineWidth) {}

  /** Does nothing. */
  public void setFrame(double x, double y, double width, double height) {}

  /** Does nothing. */
  public void setLocation(double x, double y) {}

  /** Does nothing. */
  public void setSize(double width, double height) {}

  /** Does nothing. */
  public void setLineWidth(double lineWidth) {}

  /** Does nothing. */
  public void setFilled(boolean filled) {}

  /** Does nothing. */
  public void setColor(Color color) {}

  /** Does nothing. */
  @Override
  public void draw(GLFunc gl) {}
}
