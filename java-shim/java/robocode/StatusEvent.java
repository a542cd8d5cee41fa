package robocode;

/** The start of a turn, with the robot's state. It goes to {@link Robot#onStatus}. */
public final class StatusEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final RobotStatus status;

  /** Creates the event for a state. */
  public StatusEvent(RobotStatus status) {
    this.status = status;
  }

  /** The robot's state at the start of the turn. */
  public RobotStatus getStatus() {
    return status;
  }
}
