package robocode;

/** Holds when the gun has turned as far as it was told to. */
public class GunTurnCompleteCondition extends Condition {
  private AdvancedRobot robot;

  public GunTurnCompleteCondition(AdvancedRobot robot) {
    this.robot = robot;
  }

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
