package robocode.exception;

/** The error that ends a dead robot's code when it next tries to act. Let it pass. */
public class DeathException extends Error {
  private static final long serialVersionUID = 1L;

  /** Creates the error with no message. */
  public DeathException() {}

  /** Creates the error with a message. */
  public DeathException(String message) {
    super(message);
  }
}
