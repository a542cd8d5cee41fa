package tankard.hooks;

import java.util.Random;

/** The robot's random numbers. */
public final class Streams {
  private static Random robot = new Random(0);
  private static Random painting = new Random(0);

  private Streams() {}

  static void beginBattle(long seed) {
    robot = new Random(seed);
    painting = new Random(~seed);
  }

  /** The stream behind {@code Math.random()} and {@code Utils.getRandom()}. */
  public static Random robotRandom() {
    return Meter.paused() ? painting : robot;
  }

  public static double random() {
    return robotRandom().nextDouble();
  }

  public static long nextSeed() {
    return robotRandom().nextLong();
  }

  public static Random newRandom() {
    return new Random(nextSeed());
  }
}
