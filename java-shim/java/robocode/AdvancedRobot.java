package robocode;

import java.io.File;
import java.util.Objects;
import java.util.Vector;
import robocode.robotinterfaces.IAdvancedEvents;
import robocode.robotinterfaces.IAdvancedRobot;

/**
 * A robot that can do several things at once: the {@code set} methods give orders, and {@link
 * #execute} carries them out for one turn. It takes damage from walls.
 */
public class AdvancedRobot extends _AdvancedRadiansRobot
    implements IAdvancedRobot, IAdvancedEvents {
  public AdvancedRobot() {}

  @Override
  public final IAdvancedEvents getAdvancedEventListener() {
    return this;
  }

  /** Ends the turn, and handles the next turn's events. */
  public void execute() {
    basicPeer().execute();
  }

  /** Executes turns until the condition holds. */
  public void waitFor(Condition condition) {
    advancedPeer().waitFor(condition);
  }

  /** How far the robot has yet to drive; negative is backwards. */
  public double getDistanceRemaining() {
    return basicPeer().getDistanceRemaining();
  }

  /** How far the body has yet to turn, clockwise. */
  public double getTurnRemaining() {
    return Math.toDegrees(basicPeer().getBodyTurnRemaining());
  }

  /** How far the gun has yet to turn, clockwise. */
  public double getGunTurnRemaining() {
    return Math.toDegrees(basicPeer().getGunTurnRemaining());
  }

  /** How far the radar has yet to turn, clockwise. */
  public double getRadarTurnRemaining() {
    return Math.toDegrees(basicPeer().getRadarTurnRemaining());
  }

  /** Orders a drive forwards. */
  public void setAhead(double distance) {
    advancedPeer().setMove(distance);
  }

  /** Orders a drive backwards. */
  public void setBack(double distance) {
    advancedPeer().setMove(-distance);
  }

  /** Orders the body to turn anticlockwise. */
  public void setTurnLeft(double degrees) {
    advancedPeer().setTurnBody(-Math.toRadians(degrees));
  }

  /** Orders the body to turn clockwise. */
  public void setTurnRight(double degrees) {
    advancedPeer().setTurnBody(Math.toRadians(degrees));
  }

  /** Orders the gun to turn anticlockwise. */
  public void setTurnGunLeft(double degrees) {
    advancedPeer().setTurnGun(-Math.toRadians(degrees));
  }

  /** Orders the gun to turn clockwise. */
  public void setTurnGunRight(double degrees) {
    advancedPeer().setTurnGun(Math.toRadians(degrees));
  }

  /** Orders the radar to turn anticlockwise. */
  public void setTurnRadarLeft(double degrees) {
    advancedPeer().setTurnRadar(-Math.toRadians(degrees));
  }

  /** Orders the radar to turn clockwise. */
  public void setTurnRadarRight(double degrees) {
    advancedPeer().setTurnRadar(Math.toRadians(degrees));
  }

  /** Orders a shot, if the gun is cool. */
  public void setFire(double power) {
    basicPeer().setFire(power);
  }

  /** As {@link #setFire}, and returns the bullet, or null if there will be none. */
  public Bullet setFireBullet(double power) {
    return basicPeer().setFire(power);
  }

  /** Limits how fast the body turns, in degrees a turn. */
  public void setMaxTurnRate(double degrees) {
    advancedPeer().setMaxTurnRate(Math.toRadians(degrees));
  }

  /** Limits how fast the robot drives. */
  public void setMaxVelocity(double velocity) {
    advancedPeer().setMaxVelocity(velocity);
  }

  /** As {@link #stop()}, without ending the turn. */
  public void setStop() {
    setStop(false);
  }

  /** As {@link #stop(boolean)}, without ending the turn. */
  public void setStop(boolean overwrite) {
    advancedPeer().setStop(overwrite);
  }

  /** As {@link #resume}, without ending the turn. */
  public void setResume() {
    advancedPeer().setResume();
  }

  /** Whether the gun keeps its heading while the body turns. */
  public boolean isAdjustGunForRobotTurn() {
    return advancedPeer().isAdjustGunForBodyTurn();
  }

  /** Whether the radar keeps its heading while the body turns. */
  public boolean isAdjustRadarForRobotTurn() {
    return advancedPeer().isAdjustRadarForBodyTurn();
  }

  /** Whether the radar keeps its heading while the gun turns. */
  public boolean isAdjustRadarForGunTurn() {
    return advancedPeer().isAdjustRadarForGunTurn();
  }

  /** Lets a new event of the same priority restart the handler that is running. */
  @Override
  public void setInterruptible(boolean interruptible) {
    advancedPeer().setInterruptible(interruptible);
  }

  /** The priority of a class of events, such as {@code "ScannedRobotEvent"}. */
  public int getEventPriority(String eventClass) {
    return advancedPeer().getEventPriority(eventClass);
  }

  /** Sets the priority, 0 to 99, of a class of events. The highest is handled first. */
  public void setEventPriority(String eventClass, int priority) {
    advancedPeer().setEventPriority(eventClass, priority);
  }

  /** Calls {@link #onCustomEvent} in every turn in which the condition holds. */
  public void addCustomEvent(Condition condition) {
    requireCondition(condition);
    advancedPeer().addCustomEvent(condition);
  }

  /** Undoes {@link #addCustomEvent}. */
  public void removeCustomEvent(Condition condition) {
    requireCondition(condition);
    advancedPeer().removeCustomEvent(condition);
  }

  /** Drops the waiting events, except the system's. */
  public void clearAllEvents() {
    advancedPeer().clearAllEvents();
  }

  /** The events that wait to be handled. */
  public Vector<Event> getAllEvents() {
    return new Vector<>(advancedPeer().getAllEvents());
  }

  /** The waiting events of this class. */
  public Vector<StatusEvent> getStatusEvents() {
    return new Vector<>(advancedPeer().getStatusEvents());
  }

  /** The waiting events of this class. */
  public Vector<BulletHitEvent> getBulletHitEvents() {
    return new Vector<>(advancedPeer().getBulletHitEvents());
  }

  /** The waiting events of this class. */
  public Vector<BulletHitBulletEvent> getBulletHitBulletEvents() {
    return new Vector<>(advancedPeer().getBulletHitBulletEvents());
  }

  /** The waiting events of this class. */
  public Vector<BulletMissedEvent> getBulletMissedEvents() {
    return new Vector<>(advancedPeer().getBulletMissedEvents());
  }

  /** The waiting events of this class. */
  public Vector<HitByBulletEvent> getHitByBulletEvents() {
    return new Vector<>(advancedPeer().getHitByBulletEvents());
  }

  /** The waiting events of this class. */
  public Vector<HitRobotEvent> getHitRobotEvents() {
    return new Vector<>(advancedPeer().getHitRobotEvents());
  }

  /** The waiting events of this class. */
  public Vector<HitWallEvent> getHitWallEvents() {
    return new Vector<>(advancedPeer().getHitWallEvents());
  }

  /** The waiting events of this class. */
  public Vector<RobotDeathEvent> getRobotDeathEvents() {
    return new Vector<>(advancedPeer().getRobotDeathEvents());
  }

  /** The waiting events of this class. */
  public Vector<ScannedRobotEvent> getScannedRobotEvents() {
    return new Vector<>(advancedPeer().getScannedRobotEvents());
  }

  /** The folder in which the robot may keep files. */
  public File getDataDirectory() {
    return advancedPeer().getDataDirectory();
  }

  /** A file in the data folder. Write it with {@link RobocodeFileOutputStream}. */
  public File getDataFile(String filename) {
    return advancedPeer().getDataFile(filename);
  }

  /** How many more bytes the data folder may hold. */
  public long getDataQuotaAvailable() {
    return advancedPeer().getDataQuotaAvailable();
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent event) {}

  @Override
  public void onCustomEvent(CustomEvent event) {}

  private static void requireCondition(Condition condition) {
    Objects.requireNonNull(condition, "the condition cannot be null");
  }
}
