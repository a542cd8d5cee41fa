package robocode.exception;

/** The error for a misuse of the API, such as calling a robot's methods from its constructor. */
public class RobotException extends Error {
  private static final long serialVersionUID = 1L;

  /** Creates the error with no message. */
  public RobotException() {}

  /** Creates the error with a message. */
  public RobotException(String message) {
    super(message);
  }
}
