package robocode.exception;

/**
 * The error that disables a robot after 10,000 calls of getters, or of setters, within one turn.
 * The usual cause is a loop without {@link robocode.AdvancedRobot#execute}.
 */
public class DisabledException extends Error {
  private static final long serialVersionUID = 1L;

  /** Creates the error with no message. */
  public DisabledException() {}

  /** Creates the error with a message. */
  public DisabledException(String message) {
    super(message);
  }
}
