package robocode.exception;

/** Unwinds a robot that has died. An error, so that catching Exception misses it. */
public class DeathException extends Error {
  private static final long serialVersionUID = 1L;

  public DeathException() {}

  public DeathException(String message) {
    super(message);
  }
}
