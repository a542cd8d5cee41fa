package gl4java;

/** An empty type that the signatures in {@code robocode.robocodeGL} name. */
public class GLFunc {
  /** Creates an object that draws nothing. */
  public GLFunc() {}
}
