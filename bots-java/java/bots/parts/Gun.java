package bots.parts;

import static robocode.util.Utils.normalRelativeAngle;

import robocode.AdvancedRobot;

/** A way of aiming. */
public interface Gun {
  /** The heading on which to fire a bullet of this power. It is asked in every turn with a scan. */
  double aim(AdvancedRobot robot, Enemy enemy, double power);

  /** Fires if the gun has reached its last aim, and aims again. It never spends its last energy. */
  default void shoot(AdvancedRobot robot, Enemy enemy, double power) {
    double heading = aim(robot, enemy, power);
    if (robot.getGunTurnRemainingRadians() == 0 && robot.getEnergy() > power) {
      robot.setFire(power);
    }
    robot.setTurnGunRightRadians(normalRelativeAngle(heading - robot.getGunHeadingRadians()));
  }
}
