package robocode.exception;

/** Reports a misuse of the API. An error, so that catching Exception misses it. */
public class RobotException extends Error {
  private static final long serialVersionUID = 1L;

  public RobotException() {}

  public RobotException(String message) {
    super(message);
  }
}
