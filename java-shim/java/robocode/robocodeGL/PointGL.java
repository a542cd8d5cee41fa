package robocode.robocodeGL;

import gl4java.GLFunc;
import java.awt.Color;

/**
 * A point of RobocodeGL, a painting library that old robots call. It draws nothing here: use {@link
 * robocode.Robot#onPaint}.
 */
public class PointGL extends RenderElement {
  /** Creates an object that draws nothing. */
  public PointGL() {}

  /** Does nothing. */
  public void setSize(float size) {}

  /** Does nothing. */
  public void setPosition(double x, double y) {}

  /** Does nothing. */
  public void setColor(Color color) {}

  /** Does nothing. */
  @Override
  public void draw(GLFunc gl) {}
}
