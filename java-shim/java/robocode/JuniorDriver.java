package robocode;

import robocode.robotinterfaces.IBasicEvents;
import robocode.util.Utils;

/** The main loop and event listener of a {@link JuniorRobot}, which copies events to its fields. */
final class JuniorDriver implements IBasicEvents, Runnable {
  private final JuniorRobot robot;
  private double pendingPower;
  private long turn;

  JuniorDriver(JuniorRobot robot) {
    this.robot = robot;
  }

  void fireWhenReady(double power) {
    pendingPower = power;
  }

  @Override
  public void run() {
    robot.fieldWidth = whole(robot.peer.getBattleFieldWidth());
    robot.fieldHeight = whole(robot.peer.getBattleFieldHeight());
    while (true) {
      long began = turn;
      robot.run();
      if (turn == began) {
        robot.peer.rescan();
      }
    }
  }

  @Override
  public void onStatus(StatusEvent event) {
    turn = event.getTime();
    show(event.getStatus());
    boolean due = pendingPower > 0 && robot.gunReady && robot.peer.getGunTurnRemaining() == 0;
    if (due && robot.peer.setFire(pendingPower) != null) {
      pendingPower = 0;
      robot.gunReady = false;
    }
    forgetSightings();
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    robot.scannedAngle = angleOf(event.getBearingRadians());
    robot.scannedBearing = whole(event.getBearing());
    robot.scannedDistance = whole(event.getDistance());
    robot.scannedHeading = whole(event.getHeading());
    robot.scannedVelocity = whole(event.getVelocity());
    robot.scannedEnergy = Math.max(1, whole(event.getEnergy()));
    robot.onScannedRobot();
  }

  @Override
  public void onHitByBullet(HitByBulletEvent event) {
    robot.hitByBulletAngle = angleOf(event.getBearingRadians());
    robot.hitByBulletBearing = whole(event.getBearing());
    robot.onHitByBullet();
  }

  @Override
  public void onHitRobot(HitRobotEvent event) {
    robot.hitRobotAngle = angleOf(event.getBearingRadians());
    robot.hitRobotBearing = whole(event.getBearing());
    robot.onHitRobot();
  }

  @Override
  public void onHitWall(HitWallEvent event) {
    robot.hitWallAngle = angleOf(event.getBearingRadians());
    robot.hitWallBearing = whole(event.getBearing());
    robot.onHitWall();
  }

  @Override
  public void onRobotDeath(RobotDeathEvent event) {
    robot.others = robot.peer.getOthers();
  }

  @Override
  public void onBulletHit(BulletHitEvent event) {}

  @Override
  public void onBulletHitBullet(BulletHitBulletEvent event) {}

  @Override
  public void onBulletMissed(BulletMissedEvent event) {}

  @Override
  public void onDeath(DeathEvent event) {}

  @Override
  public void onWin(WinEvent event) {}

  private void show(RobotStatus status) {
    robot.others = robot.peer.getOthers();
    robot.robotX = whole(status.getX());
    robot.robotY = whole(status.getY());
    robot.energy = Math.max(1, whole(status.getEnergy()));
    robot.heading = whole(status.getHeading());
    robot.gunHeading = whole(status.getGunHeading());
    robot.gunReady = status.getGunHeat() <= 0;
    // Classic wraps these degrees as if they were radians, and robots see the result.
    robot.gunBearing =
        whole(Utils.normalRelativeAngle(status.getGunHeading() - status.getHeading()));
  }

  private void forgetSightings() {
    robot.scannedVelocity = -99;
    robot.scannedDistance = robot.scannedHeading = robot.scannedEnergy = -1;
    robot.scannedAngle = robot.scannedBearing = -1;
    robot.hitByBulletAngle = robot.hitByBulletBearing = -1;
    robot.hitRobotAngle = robot.hitRobotBearing = -1;
    robot.hitWallAngle = robot.hitWallBearing = -1;
  }

  private int angleOf(double bearing) {
    return whole(Math.toDegrees(Utils.normalAbsoluteAngle(robot.peer.getBodyHeading() + bearing)));
  }

  /** Rounds as classic does, which unlike {@link Math#round} pulls negative values toward zero. */
  private static int whole(double value) {
    return (int) (value + 0.5);
  }
}
