package gl4java;

/** A type that RobocodeGL's signatures name. */
public class GLFunc {
  public GLFunc() {}
}
