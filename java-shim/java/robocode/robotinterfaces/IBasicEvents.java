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

/** The events that every robot gets. */
public interface IBasicEvents {

  /** A turn has begun. */
  void onStatus(StatusEvent event);

  /** A bullet of this robot has hit a robot. */
  void onBulletHit(BulletHitEvent event);

  /** A bullet of this robot has hit a bullet. */
  void onBulletHitBullet(BulletHitBulletEvent event);

  /** A bullet of this robot has left the field. */
  void onBulletMissed(BulletMissedEvent event);

  /** This robot has died. */
  void onDeath(DeathEvent event);

  /** A bullet has hit this robot. */
  void onHitByBullet(HitByBulletEvent event);

  /** This robot and another have collided. */
  void onHitRobot(HitRobotEvent event);

  /** This robot has driven into a wall. */
  void onHitWall(HitWallEvent event);

  /** The radar has swept over a robot. */
  void onScannedRobot(ScannedRobotEvent event);

  /** Another robot has died. */
  void onRobotDeath(RobotDeathEvent event);

  /** This robot has won the round. */
  void onWin(WinEvent event);
}
