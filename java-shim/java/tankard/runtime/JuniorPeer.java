package tankard.runtime;

import robocode.Rules;
import robocode.robotinterfaces.peer.IJuniorRobotPeer;

/** The peer of a junior robot. It adds driving along an arc. */
final class JuniorPeer extends BasicPeer implements IJuniorRobotPeer {
  JuniorPeer(Turns turns) {
    super(turns);
  }

  @Override
  public void turnAndMove(double distance, double radians) {
    if (distance == 0) {
      turnBody(radians);
      return;
    }
    double usualVelocity = commands.maxVelocity;
    double usualTurnRate = commands.maxTurnRate;
    double length = Math.abs(distance);
    double degreesPerPixel = Math.abs(Math.toDegrees(radians)) / length;
    // The fastest speed at which the body still turns sharply enough.
    double speed = Math.min(Rules.MAX_VELOCITY, Rules.MAX_TURN_RATE / (degreesPerPixel + 0.75));
    commands.limitVelocity(speed);
    startMove(distance);
    startBodyTurn(radians);
    for (int left = turnsToCover(length, speed); left >= 0; left--) {
      commands.limitTurnRate(getVelocity() * radians / length);
      execute();
    }
    commands.limitVelocity(usualVelocity);
    commands.limitTurnRate(usualTurnRate);
  }

  /**
   * Estimates the turns that a drive takes, as classic does: each odd speed from 3 up adds a turn
   * of braking to that of speeding up.
   */
  private static int turnsToCover(double length, double topSpeed) {
    int count = 0;
    double speedingUp = 0;
    double braking = 0;
    for (int speed = 1; speed < topSpeed; speed++) {
      boolean addsBraking = speed >= 3 && speed % 2 == 1;
      speedingUp += speed;
      braking += addsBraking ? speed - 2 : 0;
      if (speedingUp + braking >= length) {
        return count;
      }
      count += addsBraking ? 2 : 1;
    }
    return count + (int) ((length - speedingUp - braking) / topSpeed + 1);
  }
}
