package robocode;

/**
 * What the radar saw of a robot that it swept over in this turn, up to 1,200 pixels away. It goes
 * to {@link Robot#onScannedRobot}.
 *
 * <p>The event gives a bearing and a distance. This works out the other robot's position from them:
 *
 * <pre>{@code
 * import robocode.*;
 *
 * public class Locator extends Robot {
 *   public void run() {
 *     while (true) {
 *       turnRadarRight(360);
 *     }
 *   }
 *
 *   public void onScannedRobot(ScannedRobotEvent enemy) {
 *     double direction = Math.toRadians(getHeading() + enemy.getBearing());
 *     // Headings start at north, so sine goes with x and cosine with y.
 *     double x = getX() + enemy.getDistance() * Math.sin(direction);
 *     double y = getY() + enemy.getDistance() * Math.cos(direction);
 *     out.println(enemy.getName() + " is at " + x + ", " + y);
 *   }
 * }
 * }</pre>
 */
public class ScannedRobotEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String name;
  private final double energy;
  private final double bearing;
  private final double distance;
  private final double heading;
  private final double velocity;

  /** Whether the scanned robot is a {@link BorderSentry}. */
  private final boolean isSentryRobot;

  /** Creates a scan. The bearing and the heading are in radians. */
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

  /** Creates a scan of a robot that is no sentry. The bearing and the heading are in radians. */
  public ScannedRobotEvent(
      String name,
      double energy,
      double bearing,
      double distance,
      double heading,
      double velocity) {
    this(name, energy, bearing, distance, heading, velocity, false);
  }

  /** Creates a scan whose name is null and whose numbers are 0. */
  public ScannedRobotEvent() {
    this(null, 0, 0, 0, 0, 0);
  }

  /** The scanned robot's name, or a stand-in such as "#1" if the battle hides enemies' names. */
  public String getName() {
    return name;
  }

  /** The scanned robot's energy. A drop of 0.1 to 3 since the last turn may mean that it fired. */
  public double getEnergy() {
    return energy;
  }

  /**
   * The direction to the scanned robot, relative to this robot's body, in degrees from -180 to 180.
   * Positive is to the right. Add {@link Robot#getHeading} for the direction from north.
   */
  public double getBearing() {
    return Angles.degrees(bearing);
  }

  /** The same as {@link #getBearing}, in radians from -pi to pi. */
  public double getBearingRadians() {
    return bearing;
  }

  /** The distance between the two robots' centres, in pixels. */
  public double getDistance() {
    return distance;
  }

  /** Where the scanned robot's body points, in degrees clockwise from north, from 0 up to 360. */
  public double getHeading() {
    return Angles.degrees(heading);
  }

  /** The same as {@link #getHeading}, in radians from 0 up to 2 pi. */
  public double getHeadingRadians() {
    return heading;
  }

  /** The scanned robot's velocity in pixels a turn, from -8 (backwards) to 8 (forwards). */
  public double getVelocity() {
    return velocity;
  }

  /** Whether the scanned robot is a {@link BorderSentry}. */
  public boolean isSentryRobot() {
    return isSentryRobot;
  }

  /** Orders as any event does, and then puts first a scan that is nearer by a pixel or more. */
  @Override
  public final int compareTo(Event other) {
    int order = super.compareTo(other);
    return order == 0 && other instanceof ScannedRobotEvent scan
        ? (int) (getDistance() - scan.getDistance())
        : order;
  }

  /**
   * @deprecated Use {@link #getEnergy}.
   */
  @Deprecated
  public double getLife() {
    return energy;
  }

  /**
   * @deprecated Use {@link #getEnergy}.
   */
  @Deprecated
  public double getRobotLife() {
    return getEnergy();
  }

  /**
   * @deprecated Use {@link #getName}.
   */
  @Deprecated
  public String getRobotName() {
    return getName();
  }

  /**
   * @deprecated Use {@link #getBearing}.
   */
  @Deprecated
  public double getRobotBearing() {
    return getBearing();
  }

  /**
   * @deprecated Use {@link #getBearing}.
   */
  @Deprecated
  public double getRobotBearingDegrees() {
    return getBearing();
  }

  /**
   * @deprecated Use {@link #getBearingRadians}.
   */
  @Deprecated
  public double getRobotBearingRadians() {
    return getBearingRadians();
  }

  /**
   * @deprecated Use {@link #getDistance}.
   */
  @Deprecated
  public double getRobotDistance() {
    return getDistance();
  }

  /**
   * @deprecated Use {@link #getHeading}.
   */
  @Deprecated
  public double getRobotHeading() {
    return getHeading();
  }

  /**
   * @deprecated Use {@link #getHeading}.
   */
  @Deprecated
  public double getRobotHeadingDegrees() {
    return getHeading();
  }

  /**
   * @deprecated Use {@link #getHeadingRadians}.
   */
  @Deprecated
  public double getRobotHeadingRadians() {
    return getHeadingRadians();
  }

  /**
   * @deprecated Use {@link #getVelocity}.
   */
  @Deprecated
  public double getRobotVelocity() {
    return getVelocity();
  }
}
