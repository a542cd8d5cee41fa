package probe;

import robocode.RateControlRobot;
import robocode.ScannedRobotEvent;

/** Steers by rates, chosen at random. */
public class RateFuzz extends RateControlRobot {
  @Override
  public void run() {
    while (true) {
      switch (Dice.below(30)) {
        case 0 -> setVelocityRate(Dice.within(10));
        case 1 -> setTurnRate(Dice.within(12));
        case 2 -> setGunRotationRate(Dice.within(25));
        case 3 -> setRadarRotationRateRadians(Dice.within(1));
        case 4 -> setAdjustGunForRobotTurn(Dice.oneIn(2));
        case 5 -> setAdjustRadarForGunTurn(Dice.oneIn(2));
        case 6 -> setAdjustRadarForRobotTurn(Dice.oneIn(2));
        default -> {}
      }
      execute();
      Log.say(
          out,
          getTime(),
          getVelocityRate(),
          getTurnRate(),
          getGunRotationRate(),
          getRadarRotationRate(),
          getDistanceRemaining(),
          getTurnRemaining());
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent e) {
    setFire(3);
  }
}
