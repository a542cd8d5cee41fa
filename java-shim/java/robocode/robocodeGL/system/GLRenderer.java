package robocode.robocodeGL.system;

import robocode.robocodeGL.RenderElement;

/** The renderer of RobocodeGL, which old robots still call. It draws nothing. */
public class GLRenderer {
  public GLRenderer() {}

  public static GLRenderer getInstance() {
    return new GLRenderer();
  }

  public void addRenderElement(RenderElement element) {}
}
