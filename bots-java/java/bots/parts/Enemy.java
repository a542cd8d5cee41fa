package bots.parts;

import static robocode.util.Utils.normalRelativeAngle;

import java.awt.geom.Point2D;
import robocode.AdvancedRobot;
import robocode.Rules;
import robocode.ScannedRobotEvent;

/** An enemy as it was last scanned, with what its energy gives away about its gun. */
public final class Enemy {
  private static final double STARTING_GUN_HEAT = 3;

  /** The error allowed when a drop in energy is compared with a bullet's power. */
  private static final double ROUNDING = 0.001;

  public final String name;

  /** The turn of the round in which it was last scanned. */
  public long seenAt;

  public Point2D position;

  /** The direction from us to it, in radians clockwise from north. */
  public double bearing;

  public double distance;
  public double heading;
  public double velocity;

  /** How far its body turned per turn between the last two scans, in radians. */
  public double turnRate;

  public double energy;

  /** The power of its last bullet, or 2 until it is seen to fire. */
  public double bulletPower = 2;

  /** The turn of the round, with a fraction, at which its gun can fire again. */
  public double gunColdAt;

  Enemy(AdvancedRobot robot, ScannedRobotEvent scan) {
    name = scan.getName();
    seenAt = robot.getTime();
    heading = scan.getHeadingRadians();
    energy = scan.getEnergy();
    gunColdAt = STARTING_GUN_HEAT / robot.getGunCoolingRate();
  }

  void noteScan(AdvancedRobot robot, ScannedRobotEvent scan) {
    noticeShot(robot, energy - scan.getEnergy());
    long elapsed = Math.max(robot.getTime() - seenAt, 1);
    turnRate = normalRelativeAngle(scan.getHeadingRadians() - heading) / elapsed;
    seenAt = robot.getTime();
    bearing = robot.getHeadingRadians() + scan.getBearingRadians();
    distance = scan.getDistance();
    position = Geometry.project(Geometry.position(robot), bearing, distance);
    heading = scan.getHeadingRadians();
    velocity = scan.getVelocity();
    energy = scan.getEnergy();
  }

  /**
   * Notes a shot fired in the last turn, if the enemy's gun was cold and its energy has dropped by
   * a bullet's power.
   */
  private void noticeShot(AdvancedRobot robot, double drop) {
    boolean isAPower =
        drop > Rules.MIN_BULLET_POWER - ROUNDING && drop < Rules.MAX_BULLET_POWER + ROUNDING;
    if (isAPower && robot.getTime() >= gunColdAt) {
      bulletPower = drop;
      gunColdAt = robot.getTime() - 1 + Rules.getGunHeat(drop) / robot.getGunCoolingRate();
    }
  }
}
