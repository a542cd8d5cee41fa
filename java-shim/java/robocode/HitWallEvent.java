package robocode;

/** This robot has driven into a wall. */
public final class HitWallEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final double bearing;

  public HitWallEvent(double bearing) {
    this.bearing = bearing;
  }

  /** The direction of the wall from the body's heading, in degrees from -180 to 180. */
  public double getBearing() {
    return Angles.degrees(bearing);
  }

  /** As {@link #getBearing}, in radians. */
  public double getBearingRadians() {
    return bearing;
  }

  /** Use {@link #getBearing}. */
  @Deprecated
  public double getBearingDegrees() {
    return getBearing();
  }
}
