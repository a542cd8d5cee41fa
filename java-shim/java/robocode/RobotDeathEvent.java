package robocode;

/** The death of another robot, enemy or teammate. It goes to {@link Robot#onRobotDeath}. */
public final class RobotDeathEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String robotName;

  /** Creates the event for the robot that died. */
  public RobotDeathEvent(String robotName) {
    this.robotName = robotName;
  }

  /** The name of the robot that died. */
  public String getName() {
    return robotName;
  }

  /**
   * @deprecated Use {@link #getName}.
   */
  @Deprecated
  public String getRobotName() {
    return getName();
  }
}
