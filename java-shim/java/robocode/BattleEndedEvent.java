package robocode;

/** The battle is over. */
public final class BattleEndedEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final boolean aborted;
  private final BattleResults results;

  public BattleEndedEvent(boolean aborted, BattleResults results) {
    this.aborted = aborted;
    this.results = results;
  }

  /** Whether the battle was stopped early. */
  public boolean isAborted() {
    return aborted;
  }

  /** The results of this robot, or of its team. */
  public BattleResults getResults() {
    return results;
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
