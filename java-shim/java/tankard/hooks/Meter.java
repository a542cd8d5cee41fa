package tankard.hooks;

import tankard.runtime.IncidentKind;
import tankard.runtime.Incidents;

/** The count of the robot's work, in instructions. It drives the budget and the virtual clock. */
public final class Meter {
  /** The divisor of a robot's budget, for the rest of the battle, each time that it runs out. */
  private static final int CUT = 10;

  /** The least budget that cuts leave, which is more than classic gives a turn. */
  private static final long MIN_BUDGET = 50_000_000;

  /** The least budget that cuts leave, as a multiple of the robot's longest finished turn. */
  private static final int HEADROOM = 4;

  /**
   * How often in a turn {@link OverBudget} is thrown before the process is ended. It is enough to
   * unwind the deepest stack through its {@code finally} blocks.
   */
  private static final int MAX_REFUSALS = 200_000;

  /** The instructions that {@link #tick} charges. */
  private static final int TICK = 50;

  // Hot loops touch only `left`. The battle's work so far is `granted - left`.
  private static long left;
  private static long granted;
  private static long turns;

  private static long fullBudget;
  private static long cutBudget;
  private static long budget;
  private static long longestTurn;

  private static int pauses;
  private static long leftBeforePause;
  private static long grantedBeforePause;

  private static OverBudget refusal;
  private static int refusals;
  private static long lastTurnRunOut;

  private Meter() {}

  /**
   * Resets the count. A robot whose process was restarted keeps the cuts for its {@code overruns}.
   */
  static void beginBattle(long instructions, int overruns) {
    fullBudget = instructions;
    cutBudget = instructions;
    for (int overrun = 0; overrun < overruns; overrun++) {
      cut();
    }
    left = 0;
    granted = 0;
    budget = 0;
    longestTurn = 0;
    lastTurnRunOut = -1;
    beginTurn(0);
  }

  /** Refills the budget and moves the clock to the given count of the battle's turns. */
  public static void beginTurn(long totalTurns) {
    if (refusals == 0 && pauses == 0) {
      longestTurn = Math.max(longestTurn, budget - left);
    }
    budget = Math.min(fullBudget, Math.max(cutBudget, HEADROOM * longestTurn));
    turns = totalTurns;
    pauses = 0;
    refusals = 0;
    refill(budget);
  }

  private static void cut() {
    cutBudget = Math.max(MIN_BUDGET, cutBudget / CUT);
  }

  private static void refill(long instructions) {
    granted += instructions - left;
    left = instructions;
  }

  /**
   * Stops the count until {@link #resume}. Meanwhile work comes out of a separate budget and leaves
   * no trace on the clock, and random numbers come from separate streams. Pauses nest.
   */
  public static void pause() {
    if (pauses++ == 0) {
      leftBeforePause = left;
      grantedBeforePause = granted;
      refill(fullBudget);
    }
  }

  public static void resume() {
    if (pauses > 0 && --pauses == 0) {
      left = leftBeforePause;
      granted = grantedBeforePause;
    }
  }

  /** Counts work, and throws {@link OverBudget} if the turn's budget is used up. */
  public static void charge(int instructions) {
    if ((left -= instructions) < 0) {
      runOut();
    }
  }

  /** Charges a fixed amount, in methods that have no room for the argument of {@link #charge}. */
  public static void tick() {
    charge(TICK);
  }

  /** Charges any amount. Whatever lies beyond the budget is never done, so it does not count. */
  static void spend(long instructions) {
    if (instructions > left) {
      left = Math.min(left, 0) - 1;
      runOut();
    } else {
      left -= instructions;
    }
  }

  private static void runOut() {
    // Another thread's update can overwrite a refill, so threads must run out twice in one turn.
    if (Threads.any() && lastTurnRunOut != turns) {
      lastTurnRunOut = turns;
      refill(budget);
      return;
    }
    if (refusals++ == 0 || refusal == null) {
      refusal = new OverBudget(paused() ? fullBudget : budget, !paused() && budget < fullBudget);
      if (!paused()) {
        cut();
      }
    }
    if (refusals > MAX_REFUSALS) {
      Incidents.abandon(IncidentKind.OVER_BUDGET, refusal.getMessage() + ", and would not stop");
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
