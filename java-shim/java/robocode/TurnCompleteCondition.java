package robocode;

/**
 * A condition that holds when the body has no turning left to do. After {@code setTurnRight(90)},
 * {@code waitFor(new TurnCompleteCondition(this))} blocks until the body has turned.
 */
public class TurnCompleteCondition extends Condition {
  private AdvancedRobot robot;

  /** Creates the condition for a robot, usually {@code this}, with a priority of 80. */
  public TurnCompleteCondition(AdvancedRobot robot) {
    this.robot = robot;
  }

  /** Creates the condition for a robot, with a priority from 0 to 99. */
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
