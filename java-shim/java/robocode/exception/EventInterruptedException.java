package robocode.exception;

/** Unwinds an event handler, so that a newer event can restart it. */
public class EventInterruptedException extends Error {
  private static final long serialVersionUID = 1L;

  private final int priority;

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
