package robocode;

/** The older of the API's two conversions to degrees. */
final class Angles {
  private Angles() {}

  /** Can differ from {@link Math#toDegrees} in the last bit, and battles depend on that bit. */
  static double degrees(double radians) {
    return radians * 180.0 / Math.PI;
  }
}
