package sparring;

import robocode.AdvancedRobot;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/** A light opponent that shoots, circles and closes in, so that every event happens. */
public class Partner extends AdvancedRobot {
  @Override
  public void run() {
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    while (true) {
      turnRadarRight(360);
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent enemy) {
    double direction = getHeadingRadians() + enemy.getBearingRadians();
    double lead = enemy.getVelocity() * Math.sin(enemy.getHeadingRadians() - direction) / 14;
    setTurnRadarRightRadians(2 * Utils.normalRelativeAngle(direction - getRadarHeadingRadians()));
    setTurnGunRightRadians(
        Utils.normalRelativeAngle(direction + lead * Math.random() - getGunHeadingRadians()));
    setFire(1 + 2 * Math.random());

    boolean ramming = getRoundNum() % 3 == 2;
    setTurnRight(Utils.normalRelativeAngleDegrees(enemy.getBearing() + (ramming ? 0 : 90)));
    if (getDistanceRemaining() == 0) {
      setAhead(400 * Math.random() - (ramming ? 80 : 200));
    }
  }
}
