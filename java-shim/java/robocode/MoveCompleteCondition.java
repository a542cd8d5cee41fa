package robocode;

/** A condition that holds when the robot has no distance left to drive. */
public class MoveCompleteCondition extends Condition {
  private AdvancedRobot robot;

  /** Creates the condition for a robot, usually {@code this}, with a priority of 80. */
  public MoveCompleteCondition(AdvancedRobot robot) {
    this.robot = robot;
  }

  /** Creates the condition for a robot, with a priority from 0 to 99. */
  public MoveCompleteCondition(AdvancedRobot robot, int priority) {
    this(robot);
    this.priority = priority;
  }

  @Override
  public boolean test() {
    return robot.getDistanceRemaining() == 0;
  }

  @Override
  public void cleanup() {
    robot = null;
  }
}
