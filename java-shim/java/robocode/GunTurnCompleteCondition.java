package robocode;

/** A condition that holds when the gun has no turning left to do. */
public class GunTurnCompleteCondition extends Condition {
  private AdvancedRobot robot;

  /** Creates the condition for a robot, usually {@code this}, with a priority of 80. */
  public GunTurnCompleteCondition(AdvancedRobot robot) {
    this.robot = robot;
  }

  /** Creates the condition for a robot, with a priority from 0 to 99. */
  public GunTurnCompleteCondition(AdvancedRobot robot, int priority) {
    this(robot);
    this.priority = priority;
  }

  @Override
  public boolean test() {
    return robot.getGunTurnRemaining() == 0;
  }

  @Override
  public final void cleanup() {
    robot = null;
  }
}
