package robocode.robotinterfaces;

import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.DeathEvent;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;
import robocode.WinEvent;

/** The handlers of the events that every robot gets. {@link robocode.Event} gives their order. */
public interface IBasicEvents {

  /** Called at the start of every turn, before the turn's other ordinary events. */
  void onStatus(StatusEvent event);

  /** Called when one of this robot's bullets hits a robot. */
  void onBulletHit(BulletHitEvent event);

  /** Called when one of this robot's bullets collides with another robot's bullet. */
  void onBulletHitBullet(BulletHitBulletEvent event);

  /** Called when one of this robot's bullets reaches a wall. */
  void onBulletMissed(BulletMissedEvent event);

  /**
   * Called when this robot is destroyed. It can no longer act, but can still print or save data.
   */
  void onDeath(DeathEvent event);

  /** Called when a bullet hits this robot. */
  void onHitByBullet(HitByBulletEvent event);

  /** Called when this robot drives into another, or another drives into it. */
  void onHitRobot(HitRobotEvent event);

  /** Called when this robot drives into a wall, which stops it. */
  void onHitWall(HitWallEvent event);

  /**
   * Called for each robot that the radar swept over in this turn, nearest first. The radar scans in
   * any turn in which it or the robot moves.
   */
  void onScannedRobot(ScannedRobotEvent event);

  /** Called when another robot is destroyed. */
  void onRobotDeath(RobotDeathEvent event);

  /** Called when this robot has won the round. It can go on moving for about 120 turns. */
  void onWin(WinEvent event);
}
