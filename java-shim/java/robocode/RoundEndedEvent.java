package robocode;

/** The end of a round, when its scores close. It goes to {@link Robot#onRoundEnded}. */
public final class RoundEndedEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final int round;
  private final int turns;
  private final int totalTurns;

  /** Creates the event from the values that the getters will give. */
  public RoundEndedEvent(int round, int turns, int totalTurns) {
    this.round = round;
    this.turns = turns;
    this.totalTurns = totalTurns;
  }

  /** The number of the round that ended, counted from 0. */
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
