package robocode.robotinterfaces.peer;

import java.io.File;
import java.util.List;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.Condition;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;

/** The calls of an {@link robocode.AdvancedRobot}, beyond those of a standard robot. */
public interface IAdvancedRobotPeer extends IStandardRobotPeer {
  /** Whether the gun keeps its heading while the body turns. */
  boolean isAdjustGunForBodyTurn();

  /** Whether the radar keeps its heading while the body turns. */
  boolean isAdjustRadarForBodyTurn();

  /** The same as {@link robocode.AdvancedRobot#isAdjustRadarForGunTurn}. */
  boolean isAdjustRadarForGunTurn();

  /** Starts turning the body clockwise. Does not block. */
  void setTurnBody(double radians);

  /** Starts turning the gun clockwise. Does not block. */
  void setTurnGun(double radians);

  /** Starts turning the radar clockwise. Does not block. */
  void setTurnRadar(double radians);

  /** Starts driving this many pixels, backwards if negative. Does not block. */
  void setMove(double distance);

  /** Stops as {@link #stop} does, but does not block. */
  void setStop(boolean overwrite);

  /** Resumes as {@link #resume} does, but does not block. */
  void setResume();

  /** Limits how fast the body turns for the rest of the round, in radians a turn. */
  void setMaxTurnRate(double radians);

  /** The same as {@link robocode.AdvancedRobot#setMaxVelocity}. */
  void setMaxVelocity(double velocity);

  /** The same as {@link robocode.AdvancedRobot#waitFor}. */
  void waitFor(Condition condition);

  /** The same as {@link robocode.AdvancedRobot#setInterruptible}. */
  void setInterruptible(boolean interruptible);

  /** The same as {@link robocode.AdvancedRobot#setEventPriority}. */
  void setEventPriority(String eventClass, int priority);

  /** The same as {@link robocode.AdvancedRobot#getEventPriority}. */
  int getEventPriority(String eventClass);

  /** The same as {@link robocode.AdvancedRobot#addCustomEvent}. */
  void addCustomEvent(Condition condition);

  /** The same as {@link robocode.AdvancedRobot#removeCustomEvent}. */
  void removeCustomEvent(Condition condition);

  /** The same as {@link robocode.AdvancedRobot#clearAllEvents}. */
  void clearAllEvents();

  /** The same as {@link robocode.AdvancedRobot#getAllEvents}. */
  List<Event> getAllEvents();

  /** The same as {@link robocode.AdvancedRobot#getStatusEvents}. */
  List<StatusEvent> getStatusEvents();

  /** The same as {@link robocode.AdvancedRobot#getBulletHitEvents}. */
  List<BulletHitEvent> getBulletHitEvents();

  /** The same as {@link robocode.AdvancedRobot#getBulletHitBulletEvents}. */
  List<BulletHitBulletEvent> getBulletHitBulletEvents();

  /** The same as {@link robocode.AdvancedRobot#getBulletMissedEvents}. */
  List<BulletMissedEvent> getBulletMissedEvents();

  /** The same as {@link robocode.AdvancedRobot#getHitByBulletEvents}. */
  List<HitByBulletEvent> getHitByBulletEvents();

  /** The same as {@link robocode.AdvancedRobot#getHitRobotEvents}. */
  List<HitRobotEvent> getHitRobotEvents();

  /** The same as {@link robocode.AdvancedRobot#getHitWallEvents}. */
  List<HitWallEvent> getHitWallEvents();

  /** The same as {@link robocode.AdvancedRobot#getRobotDeathEvents}. */
  List<RobotDeathEvent> getRobotDeathEvents();

  /** The same as {@link robocode.AdvancedRobot#getScannedRobotEvents}. */
  List<ScannedRobotEvent> getScannedRobotEvents();

  /** The same as {@link robocode.AdvancedRobot#getDataDirectory}. */
  File getDataDirectory();

  /** The same as {@link robocode.AdvancedRobot#getDataFile}. */
  File getDataFile(String filename);

  /** The same as {@link robocode.AdvancedRobot#getDataQuotaAvailable}. */
  long getDataQuotaAvailable();
}
