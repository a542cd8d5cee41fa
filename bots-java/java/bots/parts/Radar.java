package bots.parts;

import static robocode.util.Utils.normalRelativeAngle;

import robocode.AdvancedRobot;

/** A radar lock on one robot. The radar must be adjusted for the body's and the gun's turns. */
public final class Radar {
  private static final double ROBOT_SIZE = 36;

  private Radar() {}

  /**
   * Turns the radar a little past the enemy, so that it is seen in every turn. If the enemy is
   * null, or this turn did not scan it, the radar spins to search.
   */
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
