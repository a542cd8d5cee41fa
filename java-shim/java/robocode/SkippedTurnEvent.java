package robocode;

/**
 * A turn that passed without this robot, because it thought for too long. It goes to {@link
 * AdvancedRobot#onSkippedTurn}. Robots skip turns only with {@code --timing classic}.
 */
public final class SkippedTurnEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final long skippedTurn;

  /** Creates the event for the turn that was skipped. */
  public SkippedTurnEvent(long skippedTurn) {
    this.skippedTurn = skippedTurn;
  }

  /** The number of the turn that was skipped. */
  public long getSkippedTurn() {
    return skippedTurn;
  }

  @Override
  public int getPriority() {
    return 100;
  }

  @Override
  boolean hasFixedPriority() {
    return true;
  }
}
