package robocode.robocodeGL;

import gl4java.GLFunc;
import java.awt.Color;

/**
 * A line of RobocodeGL, a painting library that old robots call. It draws nothing here: use {@link
 * robocode.Robot#onPaint}.
 */
public class LineGL extends RenderElement {
  /** Creates an object that draws nothing. */
  public LineGL() {}

  /** Creates an object that draws nothing. */
  public LineGL(double x1, double y1, double x2, double y2) {}

  /** Does nothing. */
  public void setLine(double x1, double y1, double x2, double y2) {}

  /** Does nothing. */
  public void setWidth(double lineWidth) {}

  /** Does nothing. */
  public void setColor(Color color) {}

  /** Does nothing. */
  @Override
  public void draw(GLFunc gl) {}
}
