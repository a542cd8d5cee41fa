package tankard.hooks;

import tankard.runtime.Incidents;

/** Counts the robot's work. The count drives the budget and the virtual clock. */
public final class Meter {
  /** Instructions that a robot may run in one turn. */
  static final long BUDGET = 5_000_000_000L;

  /** Enough to unwind the deepest stack through its {@code finally} blocks. */
  private static final int MAX_REFUSALS = 200_000;

  private static final int TICK = 50;

  // Hot loops touch only `left`. The battle's work so far is `granted - left`.
  private static long left;
  private static long granted;
  private static long turns;

  private static int pauses;
  private static long leftBeforePause;
  private static long grantedBeforePause;

  private static OverBudget refusal;
  private static int refusals;
  private static long lastTurnRunOut;

  private Meter() {}

  static void beginBattle() {
    left = 0;
    granted = 0;
    lastTurnRunOut = -1;
    beginTurn(0);
  }

  /** Refills the budget and moves the clock to the given count of the battle's turns. */
  public static void beginTurn(long totalTurns) {
    turns = totalTurns;
    pauses = 0;
    refusals = 0;
    refill();
  }

  private static void refill() {
    granted += BUDGET - left;
    left = BUDGET;
  }

  /**
   * Until {@link #resume}, work comes out of a separate budget and leaves no trace on the clock,
   * and random numbers come from separate streams. Pauses nest.
   */
  public static void pause() {
    if (pauses++ == 0) {
      leftBeforePause = left;
      grantedBeforePause = granted;
      refill();
    }
  }

  public static void resume() {
    if (pauses > 0 && --pauses == 0) {
      left = leftBeforePause;
      granted = grantedBeforePause;
    }
  }

  public static void charge(int instructions) {
    if ((left -= instructions) < 0) {
      runOut();
    }
  }

  /** For methods that have no room for an argument. */
  public static void tick() {
    charge(TICK);
  }

  /** Charges any amount. Whatever lies beyond the budget is never done, so it does not count. */
  static void spend(long instructions) {
    left -= Math.min(instructions, Math.max(left, 0) + 1);
    charge(0);
  }

  private static void runOut() {
    // Another thread's update can overwrite a refill, so threads must run out twice in one turn.
    if (Threads.any() && lastTurnRunOut != turns) {
      lastTurnRunOut = turns;
      refill();
      return;
    }
    if (refusals++ == 0 || refusal == null) {
      refusal = new OverBudget();
    }
    if (refusals > MAX_REFUSALS) {
      Incidents.abandon("over_budget", refusal.getMessage() + ", and would not stop");
    }
    throw refusal;
  }

  static boolean paused() {
    return pauses > 0;
  }

  static long work() {
    return granted - left;
  }

  static long turns() {
    return turns;
  }
}
