package robocode;

/** The conversion to degrees that {@link Robot} and the events use. */
final class Angles {
  private Angles() {}

  /**
   * Converts radians. Battles depend on the last bit, in which {@link Math#toDegrees} can differ.
   */
  static double degrees(double radians) {
    return radians * 180.0 / Math.PI;
  }
}
