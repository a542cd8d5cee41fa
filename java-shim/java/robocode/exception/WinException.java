package robocode.exception;

/** Unwinds a robot that outlived its round. An error, so that catching Exception misses it. */
public class WinException extends Error {
  private static final long serialVersionUID = 1L;

  public WinException() {}

  public WinException(String message) {
    super(message);
  }
}
