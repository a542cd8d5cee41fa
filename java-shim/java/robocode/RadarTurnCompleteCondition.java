package robocode;

/** A condition that holds when the radar has no turning left to do. */
public class RadarTurnCompleteCondition extends Condition {
  private AdvancedRobot robot;

  /** Creates the condition for a robot, usually {@code this}, with a priority of 80. */
  public RadarTurnCompleteCondition(AdvancedRobot robot) {
    this.robot = robot;
  }

  /** Creates the condition for a robot, with a priority from 0 to 99. */
  public RadarTurnCompleteCondition(AdvancedRobot robot, int priority) {
    this(robot);
    this.priority = priority;
  }

  @Override
  public boolean test() {
    return robot.getRadarTurnRemaining() == 0;
  }

  @Override
  public void cleanup() {
    robot = null;
  }
}
