package tankard.hooks;

/** Counts the robot's work. The count drives the budget and the virtual clock. */
public final class Meter {
  /** Instructions that a robot may run in one turn. */
  static final long BUDGET = 5_000_000_000L;

  private static long turns;
  private static boolean paused;

  private Meter() {}

  static void beginBattle() {
    turns = 0;
    paused = false;
  }

  /** Refills the budget and moves the clock to the given count of the battle's turns. */
  public static void beginTurn(long totalTurns) {
    turns = totalTurns;
  }

  /** Until {@link #resume}, work is not counted and random numbers come from painting's streams. */
  public static void pause() {
    paused = true;
  }

  public static void resume() {
    paused = false;
  }

  static boolean paused() {
    return paused;
  }
}
