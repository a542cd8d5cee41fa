package harness;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/** Each robot's random numbers, seeded from the battle's seed and the robot's name. */
public final class Streams {
  private static final Map<String, Random> BY_ROBOT = new ConcurrentHashMap<>();
  private static volatile long battleSeed;

  private Streams() {}

  static void reset(long seed) {
    battleSeed = seed;
    BY_ROBOT.clear();
  }

  public static Random getRandom() {
    // Classic names each robot's thread group after the robot.
    String robot = Thread.currentThread().getThreadGroup().getName();
    return BY_ROBOT.computeIfAbsent(robot, Streams::open);
  }

  public static double random() {
    return getRandom().nextDouble();
  }

  public static long nextSeed() {
    return getRandom().nextLong();
  }

  public static Random newRandom() {
    return new Random(nextSeed());
  }

  private static Random open(String robot) {
    byte[] text = (battleSeed + ":" + robot).getBytes(StandardCharsets.UTF_8);
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text);
      return new Random(ByteBuffer.wrap(hash).getLong());
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }
}
