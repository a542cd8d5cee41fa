package probe;

import robocode.Event;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/** Holds its radar on a still enemy and calls the blocking fire on every scan. */
public class LockedOn extends Witness {
  @Override
  public void run() {
    while (true) {
      turnRadarRight(360);
    }
  }

  @Override
  void react(Event event) {
    if (event instanceof ScannedRobotEvent enemy) {
      double direction = getHeading() + enemy.getBearing();
      double offset = Utils.normalRelativeAngleDegrees(direction - getRadarHeading());
      setTurnRadarRight(offset + Math.copySign(10, offset));
      fire(3);
    }
  }
}
