package robocode;

/** The radar has swept over a robot. */
public class ScannedRobotEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String name;
  private final double energy;
  private final double bearing;
  private final double distance;
  private final double heading;
  private final double velocity;
  private final boolean isSentryRobot;

  public ScannedRobotEvent(
      String name,
      double energy,
      double bearing,
      double distance,
      double heading,
      double velocity,
      boolean isSentryRobot) {
    this.name = name;
    this.energy = energy;
    this.bearing = bearing;
    this.distance = distance;
    this.heading = heading;
    this.velocity = velocity;
    this.isSentryRobot = isSentryRobot;
  }

  public ScannedRobotEvent(
      String name,
      double energy,
      double bearing,
      double distance,
      double heading,
      double velocity) {
    this(name, energy, bearing, distance, heading, velocity, false);
  }

  public ScannedRobotEvent() {
    this(null, 0, 0, 0, 0, 0);
  }

  /** The scanned robot's name. */
  public String getName() {
    return name;
  }

  /** Its energy. */
  public double getEnergy() {
    return energy;
  }

  /** The direction of the robot from the body's heading, in degrees from -180 to 180. */
  public double getBearing() {
    return Angles.degrees(bearing);
  }

  /** As {@link #getBearing}, in radians. */
  public double getBearingRadians() {
    return bearing;
  }

  /** The distance between the two robots' centres. */
  public double getDistance() {
    return distance;
  }

  /** Where its body points, in degrees. */
  public double getHeading() {
    return Angles.degrees(heading);
  }

  /** As {@link #getHeading}, in radians. */
  public double getHeadingRadians() {
    return heading;
  }

  /** Its speed; negative when it reverses. */
  public double getVelocity() {
    return velocity;
  }

  /** Whether it is a {@link BorderSentry}. */
  public boolean isSentryRobot() {
    return isSentryRobot;
  }

  /** Among equals, a robot that is nearer by a whole unit or more comes first. */
  @Override
  public final int compareTo(Event other) {
    int order = super.compareTo(other);
    return order == 0 && other instanceof ScannedRobotEvent scan
        ? (int) (getDistance() - scan.getDistance())
        : order;
  }

  /** Use {@link #getEnergy}. */
  @Deprecated
  public double getLife() {
    return energy;
  }

  /** Use {@link #getEnergy}. */
  @Deprecated
  public double getRobotLife() {
    return getEnergy();
  }

  /** Use {@link #getName}. */
  @Deprecated
  public String getRobotName() {
    return getName();
  }

  /** Use {@link #getBearing}. */
  @Deprecated
  public double getRobotBearing() {
    return getBearing();
  }

  /** Use {@link #getBearing}. */
  @Deprecated
  public double getRobotBearingDegrees() {
    return getBearing();
  }

  /** Use {@link #getBearingRadians}. */
  @Deprecated
  public double getRobotBearingRadians() {
    return getBearingRadians();
  }

  /** Use {@link #getDistance}. */
  @Deprecated
  public double getRobotDistance() {
    return getDistance();
  }

  /** Use {@link #getHeading}. */
  @Deprecated
  public double getRobotHeading() {
    return getHeading();
  }

  /** Use {@link #getHeading}. */
  @Deprecated
  public double getRobotHeadingDegrees() {
    return getHeading();
  }

  /** Use {@link #getHeadingRadians}. */
  @Deprecated
  public double getRobotHeadingRadians() {
    return getHeadingRadians();
  }

  /** Use {@link #getVelocity}. */
  @Deprecated
  public double getRobotVelocity() {
    return getVelocity();
  }
}
