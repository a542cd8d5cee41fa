package robocode;

/** Holds when the robot has driven as far as it was told to. */
public class MoveCompleteCondition extends Condition {
  private AdvancedRobot robot;

  public MoveCompleteCondition(AdvancedRobot robot) {
    this.robot = robot;
  }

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
