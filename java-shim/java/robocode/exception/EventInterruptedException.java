package robocode.exception;

/**
 * The error that ends an event handler so that a newer event can be handled. Let it pass.
 *
 * @see robocode.AdvancedRobot#setInterruptible
 */
public class EventInterruptedException extends Error {
  private static final long serialVersionUID = 1L;

  private final int priority;

  /** Creates the error for a handler of this priority. */
  public EventInterruptedException(int priority) {
    // No stack trace: some robots are interrupted in every turn.
    super(null, null, true, false);
    this.priority = priority;
  }

  /** The priority of the handler that is interrupted. */
  public int getPriority() {
    return priority;
  }
}
