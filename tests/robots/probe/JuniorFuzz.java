package probe;

import robocode.JuniorRobot;

/** Calls the junior API at random, and reports the fields through which it sees the game. */
public class JuniorFuzz extends JuniorRobot {
  @Override
  public void run() {
    act("run");
  }

  private void act(String cause) {
    Log.say(
        out,
        0,
        cause,
        fieldWidth,
        fieldHeight,
        others,
        energy,
        robotX,
        robotY,
        heading,
        gunHeading,
        gunBearing,
        gunReady,
        scannedDistance,
        scannedAngle,
        scannedBearing,
        scannedVelocity,
        scannedHeading,
        scannedEnergy,
        hitByBulletAngle,
        hitByBulletBearing,
        hitRobotAngle,
        hitRobotBearing,
        hitWallAngle,
        hitWallBearing);
    int amount = (int) Dice.within(180);
    switch (Dice.below(14)) {
      case 0 -> ahead(amount);
      case 1 -> back(amount);
      case 2 -> turnLeft(amount);
      case 3 -> turnTo(amount);
      case 4 -> turnAheadLeft(amount, Dice.below(90));
      case 5 -> turnAheadRight(amount, Dice.below(90));
      case 6 -> turnBackLeft(amount, Dice.below(90));
      case 7 -> turnBackRight(amount, Dice.below(90));
      case 8 -> turnGunRight(amount);
      case 9 -> turnGunTo(amount);
      case 10 -> bearGunTo(amount);
      case 11 -> doNothing(Dice.below(4));
      case 12 -> setColors(red, green, blue);
      default -> turnGunLeft(360);
    }
  }

  @Override
  public void onScannedRobot() {
    turnGunTo(scannedAngle);
    if (others > 0) {
      fire(3 * Math.random());
    }
    act("scanned");
  }

  @Override
  public void onHitByBullet() {
    act("shot");
  }

  @Override
  public void onHitRobot() {
    act("rammed");
  }

  @Override
  public void onHitWall() {
    act("wall");
  }
}
