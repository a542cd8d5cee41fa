package tankard.hooks;

import java.io.File;

/** A robot's rewritten classes, which serve one battle after another. A process has one. */
public final class RobotCode {
  /** The loader of the robot's classes and its libraries'. */
  public final ClassLoader loader;

  private final PreparedJar jar;
  private final Statics statics;

  /** Opens the jar that the rewriter made. None of the robot's code runs yet. */
  public RobotCode(String jarPath) {
    jar = new PreparedJar(jarPath);
    loader = new RobotLoader(jar);
    statics = new Statics(loader, jar.note("cold") == null);
    statics.makeCurrent();
    Reflection.serve(this);
  }

  /** Resets the robot's statics, random streams, clock and meter for a new battle. */
  public void beginBattle(
      long streamSeed, boolean sandboxed, long budget, int overruns, File dataFolder) {
    Refusals.beginBattle(sandboxed);
    OpenFiles.beginBattle(dataFolder);
    VirtualSystem.beginBattle();
    WeakReferents.beginBattle();
    Meter.beginBattle(budget, overruns);
    statics.reset();
    RandomStreams.beginBattle(streamSeed);
  }

  /**
   * Ends a round, and returns whether all that the robot has done can be undone for a new battle.
   */
  public boolean endRound() {
    WeakReferents.endRound();
    return statics.canReset() && !OpenFiles.leftMany();
  }

  /** Makes a lane's statics the running ones. */
  public void enter(LaneStatics lane) throws ClassNotFoundException {
    if (!lane.isCurrent()) {
      statics.enter(lane);
    }
  }

  Statics statics() {
    return statics;
  }
}
