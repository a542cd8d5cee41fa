package robocode;

/** The end of the battle's last round. It goes to {@link Robot#onBattleEnded}. */
public final class BattleEndedEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final boolean aborted;
  private final BattleResults results;

  /** Creates the event with the robot's results. */
  public BattleEndedEvent(boolean aborted, BattleResults results) {
    this.aborted = aborted;
    this.results = results;
  }

  /** Whether the battle was stopped early, which is never so for an event that tankard sends. */
  public boolean isAborted() {
    return aborted;
  }

  /** This robot's results. A team's members are scored and ranked one by one here. */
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
