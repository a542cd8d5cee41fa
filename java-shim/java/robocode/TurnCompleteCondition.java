package robocode;

/** Holds when the body has turned as far as it was told to. */
public class TurnCompleteCondition extends Condition {
  private AdvancedRobot robot;

  public TurnCompleteCondition(AdvancedRobot robot) {
    this.robot = robot;
  }

  public TurnCompleteCondition(AdvancedRobot robot, int priority) {
    this(robot);
    this.priority = priority;
  }

  @Override
  public boolean test() {
    return robot.getTurnRemaining() == 0;
  }

  @Override
  public void cleanup() {
    robot = null;
  }
}
