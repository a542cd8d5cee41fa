package robocode;

/** Another robot has died. */
public final class RobotDeathEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String robotName;

  public RobotDeathEvent(String robotName) {
    this.robotName = robotName;
  }

  /** The name of the robot that died. */
  public String getName() {
    return robotName;
  }

  /** Use {@link #getName}. */
  @Deprecated
  public String getRobotName() {
    return getName();
  }
}
