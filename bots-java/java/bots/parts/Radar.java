package bots.parts;

import static robocode.util.Utils.normalRelativeAngle;

import robocode.AdvancedRobot;

/** Keeping the radar on one robot. It must be adjusted for the body's and the gun's turns. */
public final class Radar {
  private static final double ROBOT_SIZE = 36;

  private Radar() {}

  /** Sweeps a little past the enemy, so that it is seen in every turn. With null, it searches. */
  public static void lock(AdvancedRobot robot, Enemy enemy) {
    if (enemy == null || enemy.seenAt != robot.getTime()) {
      robot.setTurnRadarRightRadians(2 * Math.PI);
      return;
    }
    double turn = normalRelativeAngle(enemy.bearing - robot.getRadarHeadingRadians());
    double overshoot = ROBOT_SIZE / enemy.distance;
    robot.setTurnRadarRightRadians(turn < 0 ? turn - overshoot : turn + overshoot);
  }
}
