package tankard.hooks;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/** The robot's streams of random numbers, all of which come from the battle's seed. */
public final class RandomStreams {
  private static Random robot = new Random(0);
  private static LocalRandom other = new LocalRandom(0);
  private static LocalRandom painting = new LocalRandom(0);

  private RandomStreams() {}

  static void beginBattle(long seed) {
    SplittableRandom seeds = new SplittableRandom(seed);
    robot = new Random(seed);
    other = new LocalRandom(seeds.nextLong());
    painting = new LocalRandom(seeds.nextLong());
    Time.beginBattle(seeds.nextLong());
  }

  /** The stream behind {@code Math.random()} and {@code Utils.getRandom()}. */
  public static Random robotRandom() {
    return Meter.paused() ? painting : robot;
  }

  public static double random() {
    return robotRandom().nextDouble();
  }

  /** The seed of a {@code new Random()}. */
  public static long nextSeed() {
    return robotRandom().nextLong();
  }

  /** The stream behind every other source. Drawing from it leaves the robot's stream alone. */
  public static Random other() {
    return Meter.paused() ? painting : other;
  }

  public static long otherSeed() {
    return other().nextLong();
  }

  /** A UUID from the seeded stream, with the version and variant bits of a random one. */
  public static UUID randomUuid() {
    return new UUID(otherSeed() & ~0xf000L | 0x4000L, otherSeed() >>> 2 | Long.MIN_VALUE);
  }

  public static RandomGenerator defaultGenerator() {
    return new SplittableRandom(otherSeed());
  }

  /**
   * Has the JDK look for its generators through the system loader. Java 17 looks only once, through
   * the loader of the thread that first asks.
   */
  public static void findGenerators() {
    Thread thread = Thread.currentThread();
    ClassLoader robots = thread.getContextClassLoader();
    thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
    try {
      RandomGeneratorFactory.all();
    } finally {
      thread.setContextClassLoader(robots);
    }
  }

  public static RandomGenerator generator(String algorithm) {
    findGenerators();
    return algorithm.equals("SecureRandom")
        ? new SeededSecureRandom()
        : RandomGeneratorFactory.of(algorithm).create(otherSeed());
  }
}
