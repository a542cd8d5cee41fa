package probe;

import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.Robot;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.WinEvent;
import robocode.util.Utils;

/** Calls the blocking API of a plain robot at random, with the aim assistance that it gets. */
public class BasicFuzz extends Robot {
  private boolean roundOver;

  @Override
  public void run() {
    while (true) {
      act();
    }
  }

  private void act() {
    int choice = Dice.below(12);
    switch (choice) {
      case 0 -> ahead(Dice.within(200));
      case 1 -> back(Dice.within(10));
      case 2 -> turnRight(Dice.within(90));
      case 3, 4, 5 -> turnGunLeft(Dice.within(360));
      case 6 ->
          turnRadarRight(Utils.normalRelativeAngleDegrees(getGunHeading() - getRadarHeading()));
      case 7 -> scan();
      case 8 -> stop();
      case 9 -> resume();
      case 10 -> setAdjustGunForRobotTurn(Dice.oneIn(2));
      default -> doNothing();
    }
    Log.say(out, getTime(), "back from", choice, getX(), getY(), getEnergy());
  }

  private void handle(Event event) {
    Log.say(out, getTime(), event);
    if (Dice.oneIn(4)) {
      act();
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent e) {
    if (!roundOver && getGunHeat() == 0) {
      Log.say(out, getTime(), "fired", fireBullet(4 * Math.random()));
    }
    handle(e);
  }

  @Override
  public void onHitByBullet(HitByBulletEvent e) {
    handle(e);
  }

  @Override
  public void onBulletHit(BulletHitEvent e) {
    handle(e);
  }

  @Override
  public void onBulletMissed(BulletMissedEvent e) {
    handle(e);
  }

  @Override
  public void onHitRobot(HitRobotEvent e) {
    handle(e);
  }

  @Override
  public void onHitWall(HitWallEvent e) {
    handle(e);
  }

  @Override
  public void onDeath(DeathEvent e) {
    handle(e);
  }

  @Override
  public void onWin(WinEvent e) {
    handle(e);
  }

  @Override
  public void onRoundEnded(RoundEndedEvent e) {
    roundOver = true;
    handle(e);
  }
}
