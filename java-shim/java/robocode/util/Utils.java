package robocode.util;

import java.util.Random;
import tankard.hooks.RandomStreams;

/** Helpers for angles, random numbers and assertions. */
public class Utils {

  /** The least difference between two values that are not {@linkplain #isNear near}: 0.00001. */
  public static final double NEAR_DELTA = 1e-5;

  private static final double TURN = 2 * Math.PI;

  private Utils() {}

  /** The same direction as an angle in radians, from 0 up to 2 pi, as headings are given. */
  public static double normalAbsoluteAngle(double angle) {
    return absolute(angle, TURN);
  }

  /** The same direction as an angle in degrees, from 0 up to 360, as headings are given. */
  public static double normalAbsoluteAngleDegrees(double angle) {
    return absolute(angle, 360);
  }

  /** The same direction as an angle in radians, from -pi up to pi: the shortest way to turn. */
  public static double normalRelativeAngle(double angle) {
    return relative(angle, TURN);
  }

  /**
   * The same direction as an angle in degrees, from -180 up to 180: the shortest way to turn. For
   * example, 350 becomes -10.
   */
  public static double normalRelativeAngleDegrees(double angle) {
    return relative(angle, 360);
  }

  /**
   * The same as {@link #normalAbsoluteAngle}, but exactly north, east, south or west if it is
   * {@linkplain #isNear near} one of them.
   */
  public static double normalNearAbsoluteAngle(double angle) {
    return snapped(angle, TURN);
  }

  /** The same as {@link #normalNearAbsoluteAngle}, in degrees. */
  public static double normalNearAbsoluteAngleDegrees(double angle) {
    return snapped(angle, 360);
  }

  /** Whether two values differ by less than {@link #NEAR_DELTA}. */
  public static boolean isNear(double first, double second) {
    return Math.abs(first - second) < NEAR_DELTA;
  }

  /** The nearest of the eight compass points, such as "NE", to an angle in radians. */
  public static String angleToApproximateDirection(double angle) {
    String[] points = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    double direction = normalAbsoluteAngle(angle);
    for (int i = 0; i < points.length; i++) {
      if (direction < i * (TURN / 8) + TURN / 16) {
        return points[i];
      }
    }
    return points[0];
  }

  /**
   * The robot's generator of random numbers, which {@code Math.random()} also draws from. A battle
   * with the same seed gets the same numbers.
   */
  public static Random getRandom() {
    return RandomStreams.robotRandom();
  }

  /** Throws an {@link AssertionError} unless the assertion holds. */
  public static void assertTrue(String message, boolean assertion) {
    if (!assertion) {
      throw new AssertionError(message);
    }
  }

  /** Throws an {@link AssertionError} if the value is null. */
  public static void assertNotNull(String message, Object value) {
    assertTrue(message, value != null);
  }

  /** Throws an {@link AssertionError} unless the two are equal, or both null. */
  public static void assertEquals(String message, Object expected, Object actual) {
    assertTrue(
        message, expected == null ? actual == null : actual != null && expected.equals(actual));
  }

  /** Throws an {@link AssertionError} unless the two are {@linkplain #isNear near}. */
  public static void assertNear(String message, double expected, double actual) {
    if (!isNear(expected, actual)) {
      throw new AssertionError(message + " expected:" + expected + " actual:" + actual);
    }
  }

  private static double absolute(double angle, double turn) {
    double rest = remainder(angle, turn);
    return rest < 0 ? rest + turn : rest;
  }

  private static double relative(double angle, double turn) {
    double rest = remainder(angle, turn);
    if (rest >= turn / 2) {
      return rest - turn;
    }
    return rest < -turn / 2 ? rest + turn : rest;
  }

  private static double snapped(double angle, double turn) {
    double direction = absolute(angle, turn);
    int quarters = (int) (direction / turn * 4 + 0.5);
    return isNear(direction, quarters * turn / 4) ? quarters % 4 * turn / 4 : direction;
  }

  /**
   * Computes {@code angle % turn}, and skips that slow operation for the angles that are in range.
   */
  private static double remainder(double angle, double turn) {
    return Math.abs(angle) < turn ? angle : angle % turn;
  }
}
