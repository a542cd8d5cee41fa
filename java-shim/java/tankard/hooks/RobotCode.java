package tankard.hooks;

import java.io.File;

/** A robot's rewritten classes, for one battle after another. A process has one. */
public final class RobotCode {
  public final ClassLoader loader;

  private final PreparedJar jar;
  private final Statics statics;
  private Rules rules;

  public RobotCode(String jarPath) {
    jar = new PreparedJar(jarPath);
    loader = new RobotLoader(jar);
    statics = new Statics(loader, jar.note("cold") == null);
    statics.makeCurrent();
    Reflection.serve(this);
  }

  /** Starts the statics, the streams, the clock and the meter afresh. */
  public void beginBattle(
      long streamSeed, boolean sandboxed, long budget, int overruns, File dataFolder) {
    Refusals.beginBattle(sandboxed);
    OpenFiles.beginBattle(dataFolder);
    Surroundings.beginBattle();
    Pins.beginBattle();
    Meter.beginBattle(budget, overruns);
    statics.reset();
    Streams.beginBattle(streamSeed);
  }

  /** Returns whether all that the robot has done so far can be undone for another battle. */
  public boolean endRound() {
    Pins.endRound();
    return statics.canReset() && !OpenFiles.leftMany();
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
