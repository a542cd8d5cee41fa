package robocode;

/** A turn has begun. */
public final class StatusEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final RobotStatus status;

  public StatusEvent(RobotStatus status) {
    this.status = status;
  }

  /** The robot's state at the start of the turn. */
  public RobotStatus getStatus() {
    return status;
  }
}
