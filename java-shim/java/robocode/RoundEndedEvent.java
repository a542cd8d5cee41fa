package robocode;

/** The round is over. */
public final class RoundEndedEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final int round;
  private final int turns;
  private final int totalTurns;

  public RoundEndedEvent(int round, int turns, int totalTurns) {
    this.round = round;
    this.turns = turns;
    this.totalTurns = totalTurns;
  }

  /** The round, counted from 0. */
  public int getRound() {
    return round;
  }

  /** How many turns the round took. */
  public int getTurns() {
    return turns;
  }

  /** How many turns the battle has taken so far. */
  public int getTotalTurns() {
    return totalTurns;
  }

  @Override
  public int getPriority() {
    return 110;
  }

  @Override
  boolean hasFixedPriority() {
    return true;
  }
}
