package robocode.exception;

/** Unwinds a robot that broke a limit. An error, so that catching Exception misses it. */
public class DisabledException extends Error {
  private static final long serialVersionUID = 1L;

  public DisabledException() {}

  public DisabledException(String message) {
    super(message);
  }
}
