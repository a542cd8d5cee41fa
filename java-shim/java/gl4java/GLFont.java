package gl4java;

/** A type that RobocodeGL's signatures name. */
public class GLFont {
  public GLFont() {}
}
