package tankard.hooks;

/** A robot's rewritten classes, for one battle after another. A process has one. */
public final class RobotCode {
  private final PreparedJar jar;
  private final boolean warm;
  private RobotLoader loader;
  private Statics statics;
  private Rules rules;

  public RobotCode(String jarPath) {
    jar = new PreparedJar(jarPath);
    warm = jar.note("cold") == null;
  }

  /**
   * Starts the streams, the clock and the meter afresh, and returns the battle's loader: the last
   * one with its statics reset, or a new one where that is not safe.
   */
  public ClassLoader beginBattle(long streamSeed) {
    boolean hadThreads = Threads.any();
    Surroundings.beginBattle();
    Threads.beginBattle();
    Meter.beginBattle();
    if (loader == null || hadThreads || !statics.reset()) {
      loader = new RobotLoader(jar);
      statics = new Statics(loader, warm);
      statics.makeCurrent();
    }
    Reflection.beginBattle(this);
    Streams.beginBattle(streamSeed);
    return loader;
  }

  Statics statics() {
    return statics;
  }

  /** Read on demand, since few robots reflect. */
  synchronized Rules rules() {
    if (rules == null) {
      rules = new Rules(jar.note("rules"));
    }
    return rules;
  }
}
