package tankard.runtime;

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
import robocode.robotinterfaces.peer.IAdvancedRobotPeer;

/** The peer of an advanced robot. It adds calls that do not block, the event queue and files. */
class AdvancedPeer extends StandardPeer implements IAdvancedRobotPeer {
  AdvancedPeer(Turns turns) {
    super(turns);
  }

  final <T extends Event> List<T> waiting(Class<T> type) {
    turns.countGet();
    return turns.queue.all(type);
  }

  private boolean isNumber(double value, String method) {
    if (Double.isNaN(value)) {
      turns.console.println("You cannot " + method + " to: NaN");
    }
    return !Double.isNaN(value);
  }

  @Override
  public void waitFor(Condition condition) {
    turns.awaited = condition;
    do {
      execute();
    } while (!condition.test());
    turns.awaited = null;
  }

  @Override
  public int getEventPriority(String eventClass) {
    turns.countGet();
    EventKind kind = EventKind.named(eventClass);
    return kind == null ? -1 : turns.queue.priorityOf(kind);
  }

  @Override
  public File getDataDirectory() {
    turns.countGet();
    commands.addReplyFlag(Layout.USED_FILES);
    return turns.files.folder;
  }

  @Override
  @SuppressWarnings("removal") // Robots catch the exception that classic throws.
  public File getDataFile(String name) {
    getDataDirectory();
    if (name.contains("..")) {
      throw new java.security.AccessControlException("A data file's name cannot hold ..");
    }
    return turns.files.file(name);
  }

  @Override
  public long getDataQuotaAvailable() {
    turns.countGet();
    return turns.files.available();
  }

  @Override
  public boolean isAdjustGunForBodyTurn() {
    turns.countGet();
    return commands.is(Layout.ADJUST_GUN_FOR_BODY);
  }

  @Override
  public boolean isAdjustRadarForGunTurn() {
    turns.countGet();
    return commands.is(Layout.ADJUST_RADAR_FOR_GUN);
  }

  @Override
  public boolean isAdjustRadarForBodyTurn() {
    turns.countGet();
    return commands.is(Layout.ADJUST_RADAR_FOR_BODY);
  }

  @Override
  public void setMove(double distance) {
    turns.countSet();
    startMove(distance);
  }

  @Override
  public void setTurnBody(double radians) {
    turns.countSet();
    startBodyTurn(radians);
  }

  @Override
  public void setTurnGun(double radians) {
    turns.countSet();
    commands.gunTurn = radians;
  }

  @Override
  public void setTurnRadar(double radians) {
    turns.countSet();
    commands.radarTurn = radians;
  }

  @Override
  public void setStop(boolean overwrite) {
    turns.countSet();
    suspend(overwrite);
  }

  @Override
  public void setResume() {
    turns.countSet();
    restore();
  }

  @Override
  public void setMaxTurnRate(double limit) {
    turns.countSet();
    if (isNumber(limit, "setMaxTurnRate")) {
      commands.limitTurnRate(limit);
    }
  }

  @Override
  public void setMaxVelocity(double limit) {
    turns.countSet();
    if (isNumber(limit, "setMaxVelocity")) {
      commands.limitVelocity(limit);
    }
  }

  @Override
  public void setInterruptible(boolean on) {
    turns.countSet();
    turns.queue.setInterruptible(turns.queue.handlingPriority(), on);
  }

  @Override
  public void addCustomEvent(Condition condition) {
    turns.countSet();
    turns.queue.conditions().add(condition);
  }

  @Override
  public void removeCustomEvent(Condition condition) {
    turns.countSet();
    turns.queue.conditions().remove(condition);
  }

  @Override
  public void clearAllEvents() {
    turns.countSet();
    turns.queue.dropOrdinary();
  }

  @Override
  public void setEventPriority(String eventClass, int priority) {
    turns.countSet();
    EventKind kind = EventKind.named(eventClass);
    if (kind != null) {
      turns.queue.setPriority(kind, priority);
    } else if (eventClass != null) {
      turns.console.println("SYSTEM: Unknown event class: " + eventClass);
    }
  }

  @Override
  public List<Event> getAllEvents() {
    return waiting(Event.class);
  }

  @Override
  public List<StatusEvent> getStatusEvents() {
    return waiting(StatusEvent.class);
  }

  @Override
  public List<BulletMissedEvent> getBulletMissedEvents() {
    return waiting(BulletMissedEvent.class);
  }

  @Override
  public List<BulletHitBulletEvent> getBulletHitBulletEvents() {
    return waiting(BulletHitBulletEvent.class);
  }

  @Override
  public List<BulletHitEvent> getBulletHitEvents() {
    return waiting(BulletHitEvent.class);
  }

  @Override
  public List<HitByBulletEvent> getHitByBulletEvents() {
    return waiting(HitByBulletEvent.class);
  }

  @Override
  public List<HitRobotEvent> getHitRobotEvents() {
    return waiting(HitRobotEvent.class);
  }

  @Override
  public List<HitWallEvent> getHitWallEvents() {
    return waiting(HitWallEvent.class);
  }

  @Override
  public List<RobotDeathEvent> getRobotDeathEvents() {
    return waiting(RobotDeathEvent.class);
  }

  @Override
  public List<ScannedRobotEvent> getScannedRobotEvents() {
    return waiting(ScannedRobotEvent.class);
  }
}
