package robocode;

/** This robot and another have collided. */
public final class HitRobotEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String robotName;
  private final double bearing;
  private final double energy;
  private final boolean atFault;

  public HitRobotEvent(String robotName, double bearing, double energy, boolean atFault) {
    this.robotName = robotName;
    this.bearing = bearing;
    this.energy = energy;
    this.atFault = atFault;
  }

  /** The direction of the other robot from the body's heading, in degrees from -180 to 180. */
  public double getBearing() {
    return Angles.degrees(bearing);
  }

  /** As {@link #getBearing}, in radians. */
  public double getBearingRadians() {
    return bearing;
  }

  /** The other robot's name. */
  public String getName() {
    return robotName;
  }

  /** The other robot's energy. */
  public double getEnergy() {
    return energy;
  }

  /** Whether this robot was driving toward the other. */
  public boolean isMyFault() {
    return atFault;
  }

  /** Use {@link #getBearing}. */
  @Deprecated
  public double getBearingDegrees() {
    return getBearing();
  }

  /** Use {@link #getName}. */
  @Deprecated
  public String getRobotName() {
    return getName();
  }

  /** Among equals, a collision that this robot caused comes first. */
  @Override
  public int compareTo(Event other) {
    int order = super.compareTo(other);
    return order == 0 && other instanceof HitRobotEvent hit
        ? Boolean.compare(hit.atFault, atFault)
        : order;
  }
}
