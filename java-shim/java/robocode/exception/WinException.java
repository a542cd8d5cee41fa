package robocode.exception;

/** The error that ends a winning robot's code when the round is over. Let it pass. */
public class WinException extends Error {
  private static final long serialVersionUID = 1L;

  /** Creates the error with no message. */
  public WinException() {}

  /** Creates the error with a message. */
  public WinException(String message) {
    super(message);
  }
}
