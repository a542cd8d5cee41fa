package robocode;

/**
 * A collision of this robot with another, which costs each 0.6 energy and stops the one that drove
 * into the other. It goes to {@link Robot#onHitRobot}.
 */
public final class HitRobotEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String robotName;
  private final double bearing;
  private final double energy;
  private final boolean atFault;

  /** Creates the event from the other robot's name, bearing in radians and energy. */
  public HitRobotEvent(String robotName, double bearing, double energy, boolean atFault) {
    this.robotName = robotName;
    this.bearing = bearing;
    this.energy = energy;
    this.atFault = atFault;
  }

  /**
   * The direction to the other robot, relative to this robot's body, in degrees from -180 to 180.
   * Positive is to the right.
   */
  public double getBearing() {
    return Angles.degrees(bearing);
  }

  /** The same as {@link #getBearing}, in radians from -pi to pi. */
  public double getBearingRadians() {
    return bearing;
  }

  /** The other robot's name. */
  public String getName() {
    return robotName;
  }

  /** The energy that the other robot has left. */
  public double getEnergy() {
    return energy;
  }

  /**
   * Whether this robot drove into the other, and so was stopped and gets any points for ramming.
   */
  public boolean isMyFault() {
    return atFault;
  }

  /**
   * @deprecated Use {@link #getBearing}.
   */
  @Deprecated
  public double getBearingDegrees() {
    return getBearing();
  }

  /**
   * @deprecated Use {@link #getName}.
   */
  @Deprecated
  public String getRobotName() {
    return getName();
  }

  /** Orders as any event does, and then puts first a collision that this robot caused. */
  @Override
  public int compareTo(Event other) {
    int order = super.compareTo(other);
    return order == 0 && other instanceof HitRobotEvent hit
        ? Boolean.compare(hit.atFault, atFault)
        : order;
  }
}
