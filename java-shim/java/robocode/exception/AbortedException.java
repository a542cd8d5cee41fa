package robocode.exception;

/** Unwinds a robot whose battle was stopped. An error, so that catching Exception misses it. */
public class AbortedException extends Error {
  private static final long serialVersionUID = 1L;

  public AbortedException() {}

  public AbortedException(String message) {
    super(message);
  }
}
