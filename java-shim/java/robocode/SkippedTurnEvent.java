package robocode;

/** The robot has missed a turn. Tankard waits for robots, so it never sends this. */
public final class SkippedTurnEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final long skippedTurn;

  public SkippedTurnEvent(long skippedTurn) {
    this.skippedTurn = skippedTurn;
  }

  /** The turn that was missed. */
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
