package robocode.robocodeGL.system;

import robocode.robocodeGL.RenderElement;

/**
 * The renderer of RobocodeGL, a painting library that old robots call. It draws nothing here: use
 * {@link robocode.Robot#onPaint}.
 */
public class GLRenderer {
  /** Creates an object that draws nothing. */
  public GLRenderer() {}

  /** A new renderer, which draws nothing. */
  public static GLRenderer getInstance() {
    return new GLRenderer();
  }

  /** Does nothing. */
  public void addRenderElement(RenderElement element) {}
}
