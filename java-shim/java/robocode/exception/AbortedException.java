package robocode.exception;

/**
 * The error that ends the code of a robot that has not won, when the round is over. Let it pass.
 */
public class AbortedException extends Error {
  private static final long serialVersionUID = 1L;

  /** Creates the error with no message. */
  public AbortedException() {}

  /** Creates the error with a message. */
  public AbortedException(String message) {
    super(message);
  }
}
