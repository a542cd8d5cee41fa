package robocode;

/**
 * A collision with a wall, which stops the robot and cancels the rest of its drive. It goes to
 * {@link Robot#onHitWall}.
 */
public final class HitWallEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final double bearing;

  /** Creates the event. The bearing is in radians. */
  public HitWallEvent(double bearing) {
    this.bearing = bearing;
  }

  /**
   * The direction to the wall, relative to the robot's body, in degrees from -180 to 180. It is 0
   * for a wall straight ahead, and positive to the right.
   */
  public double getBearing() {
    return Angles.degrees(bearing);
  }

  /** The same as {@link #getBearing}, in radians from -pi to pi. */
  public double getBearingRadians() {
    return bearing;
  }

  /**
   * @deprecated Use {@link #getBearing}.
   */
  @Deprecated
  public double getBearingDegrees() {
    return getBearing();
  }
}
