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

/** What an {@link robocode.AdvancedRobot} can do beyond a standard robot. */
public interface IAdvancedRobotPeer extends IStandardRobotPeer {
  boolean isAdjustGunForBodyTurn();

  boolean isAdjustRadarForBodyTurn();

  boolean isAdjustRadarForGunTurn();

  void setTurnBody(double radians);

  void setTurnGun(double radians);

  void setTurnRadar(double radians);

  void setMove(double distance);

  void setStop(boolean overwrite);

  void setResume();

  void setMaxTurnRate(double radians);

  void setMaxVelocity(double velocity);

  void waitFor(Condition condition);

  void setInterruptible(boolean interruptible);

  void setEventPriority(String eventClass, int priority);

  int getEventPriority(String eventClass);

  void addCustomEvent(Condition condition);

  void removeCustomEvent(Condition condition);

  void clearAllEvents();

  List<Event> getAllEvents();

  List<StatusEvent> getStatusEvents();

  List<BulletHitEvent> getBulletHitEvents();

  List<BulletHitBulletEvent> getBulletHitBulletEvents();

  List<BulletMissedEvent> getBulletMissedEvents();

  List<HitByBulletEvent> getHitByBulletEvents();

  List<HitRobotEvent> getHitRobotEvents();

  List<HitWallEvent> getHitWallEvents();

  List<RobotDeathEvent> getRobotDeathEvents();

  List<ScannedRobotEvent> getScannedRobotEvents();

  File getDataDirectory();

  File getDataFile(String filename);

  long getDataQuotaAvailable();
}
