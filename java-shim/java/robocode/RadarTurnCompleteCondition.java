package robocode;

/** Holds when the radar has turned as far as it was told to. */
public class RadarTurnCompleteCondition extends Condition {
  private AdvancedRobot robot;

  public RadarTurnCompleteCondition(AdvancedRobot robot) {
    this.robot = robot;
  }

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
