package robocode;

import java.io.File;
import java.util.Objects;
import java.util.Vector;
import robocode.robotinterfaces.IAdvancedEvents;
import robocode.robotinterfaces.IAdvancedRobot;

/**
 * A robot that can drive, turn and fire at the same time. The {@code set} methods give commands and
 * return at once. {@link #execute} then lets one turn pass.
 *
 * <pre>{@code
 * import robocode.*;
 * import robocode.util.Utils;
 *
 * public class Circler extends AdvancedRobot {
 *   public void run() {
 *     setAdjustGunForRobotTurn(true);
 *     while (true) {
 *       setAhead(100);
 *       setTurnRight(30);
 *       setTurnRadarRight(360);
 *       execute();
 *     }
 *   }
 *
 *   public void onScannedRobot(ScannedRobotEvent enemy) {
 *     double direction = getHeading() + enemy.getBearing();
 *     setTurnGunRight(Utils.normalRelativeAngleDegrees(direction - getGunHeading()));
 *     setFire(1);
 *   }
 * }
 * }</pre>
 *
 * <p>A command to drive or turn lasts until it is done, or until another for the same part replaces
 * it. A negative amount goes the other way. Units and directions are as in {@link Robot}, whose
 * blocking methods still work. Methods whose names end in {@code Radians} use radians.
 *
 * <p>Unlike a plain {@code Robot}, it {@linkplain Rules#getWallHitDamage loses energy} when it hits
 * a wall. It is disabled if it calls 10,000 getters, or 10,000 setters, within one turn.
 */
public class AdvancedRobot extends _AdvancedRadiansRobot
    implements IAdvancedRobot, IAdvancedEvents {
  /** Creates the robot. Its methods work only once the round starts, so set up in {@link #run}. */
  public AdvancedRobot() {}

  @Override
  public final IAdvancedEvents getAdvancedEventListener() {
    return this;
  }

  /**
   * Carries out one turn's worth of the commands. Blocks until the next turn has begun and its
   * events have been handled.
   */
  public void execute() {
    basicPeer().execute();
  }

  /** Calls {@link #execute}, at least once, and blocks until the condition holds. */
  public void waitFor(Condition condition) {
    advancedPeer().waitFor(condition);
  }

  /** How many pixels the robot has yet to drive; negative is backwards. */
  public double getDistanceRemaining() {
    return basicPeer().getDistanceRemaining();
  }

  /** How many degrees the body has yet to turn; positive is clockwise. */
  public double getTurnRemaining() {
    return Math.toDegrees(basicPeer().getBodyTurnRemaining());
  }

  /** How many degrees the gun has yet to turn; positive is clockwise. */
  public double getGunTurnRemaining() {
    return Math.toDegrees(basicPeer().getGunTurnRemaining());
  }

  /** How many degrees the radar has yet to turn; positive is clockwise. */
  public double getRadarTurnRemaining() {
    return Math.toDegrees(basicPeer().getRadarTurnRemaining());
  }

  /** Starts driving forwards this many pixels, braking in time to stop there. Does not block. */
  public void setAhead(double distance) {
    advancedPeer().setMove(distance);
  }

  /** Starts driving backwards this many pixels, braking in time to stop there. Does not block. */
  public void setBack(double distance) {
    advancedPeer().setMove(-distance);
  }

  /** Starts turning the body anticlockwise, by up to 10 degrees a turn. Does not block. */
  public void setTurnLeft(double degrees) {
    advancedPeer().setTurnBody(-Math.toRadians(degrees));
  }

  /** Starts turning the body clockwise, by up to 10 degrees a turn. Does not block. */
  public void setTurnRight(double degrees) {
    advancedPeer().setTurnBody(Math.toRadians(degrees));
  }

  /** Starts turning the gun anticlockwise, by up to 20 degrees a turn. Does not block. */
  public void setTurnGunLeft(double degrees) {
    advancedPeer().setTurnGun(-Math.toRadians(degrees));
  }

  /** Starts turning the gun clockwise, by up to 20 degrees a turn. Does not block. */
  public void setTurnGunRight(double degrees) {
    advancedPeer().setTurnGun(Math.toRadians(degrees));
  }

  /** Starts turning the radar anticlockwise, by up to 45 degrees a turn. Does not block. */
  public void setTurnRadarLeft(double degrees) {
    advancedPeer().setTurnRadar(-Math.toRadians(degrees));
  }

  /** Starts turning the radar clockwise, by up to 45 degrees a turn. Does not block. */
  public void setTurnRadarRight(double degrees) {
    advancedPeer().setTurnRadar(Math.toRadians(degrees));
  }

  /**
   * Fires a bullet when this turn ends, and does not block. The bullet leaves before the gun turns,
   * so it goes where the gun points now. The call is ignored while the gun is {@linkplain
   * #getGunHeat hot}.
   *
   * @param power the energy to spend, which is kept within 0.1 to 3 and to what the robot has
   */
  public void setFire(double power) {
    basicPeer().setFire(power);
  }

  /** Fires as {@link #setFire} does, and returns the bullet, or null if there will be none. */
  public Bullet setFireBullet(double power) {
    return basicPeer().setFire(power);
  }

  /** Limits how fast the body turns for the rest of the round, from 0 to 10 degrees a turn. */
  public void setMaxTurnRate(double degrees) {
    advancedPeer().setMaxTurnRate(Math.toRadians(degrees));
  }

  /** Limits how fast the robot drives for the rest of the round, from 0 to 8 pixels a turn. */
  public void setMaxVelocity(double velocity) {
    advancedPeer().setMaxVelocity(velocity);
  }

  /** Stops as {@link #stop()} does, but does not block. */
  public void setStop() {
    setStop(false);
  }

  /** Stops as {@link #stop(boolean)} does, but does not block. */
  public void setStop(boolean overwrite) {
    advancedPeer().setStop(overwrite);
  }

  /** Resumes as {@link #resume} does, but does not block. */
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

  /**
   * Sets whether the event handler that calls this may be interrupted. While an interruptible
   * handler is blocked, a new event of the same priority ends it and is handled in its place.
   */
  @Override
  public void setInterruptible(boolean interruptible) {
    advancedPeer().setInterruptible(interruptible);
  }

  /**
   * The priority of a class of events, such as {@code "ScannedRobotEvent"}, or -1 for an unknown
   * class. {@link Event} lists the defaults.
   */
  public int getEventPriority(String eventClass) {
    return advancedPeer().getEventPriority(eventClass);
  }

  /**
   * Sets the priority of a class of events for the rest of the battle. Those of system events
   * cannot be changed.
   *
   * @param eventClass the class's name, such as {@code "ScannedRobotEvent"}
   * @param priority from 0 to 99, where the highest is handled first
   */
  public void setEventPriority(String eventClass, int priority) {
    advancedPeer().setEventPriority(eventClass, priority);
  }

  /** Has {@link #onCustomEvent} called in every turn of this round in which the condition holds. */
  public void addCustomEvent(Condition condition) {
    requireCondition(condition);
    advancedPeer().addCustomEvent(condition);
  }

  /** Stops testing a condition that was given to {@link #addCustomEvent}. */
  public void removeCustomEvent(Condition condition) {
    requireCondition(condition);
    advancedPeer().removeCustomEvent(condition);
  }

  /** Drops the events that wait to be handled, except for system events. */
  public void clearAllEvents() {
    advancedPeer().clearAllEvents();
  }

  /**
   * A copy of the list of events that wait to be handled. An event leaves the list when its handler
   * starts, so this is of most use inside a handler of high priority, such as {@link #onStatus}.
   */
  public Vector<Event> getAllEvents() {
    return new Vector<>(advancedPeer().getAllEvents());
  }

  /** The status events among {@link #getAllEvents}. */
  public Vector<StatusEvent> getStatusEvents() {
    return new Vector<>(advancedPeer().getStatusEvents());
  }

  /** The hits by this robot's bullets on robots, among {@link #getAllEvents}. */
  public Vector<BulletHitEvent> getBulletHitEvents() {
    return new Vector<>(advancedPeer().getBulletHitEvents());
  }

  /** The hits by this robot's bullets on bullets, among {@link #getAllEvents}. */
  public Vector<BulletHitBulletEvent> getBulletHitBulletEvents() {
    return new Vector<>(advancedPeer().getBulletHitBulletEvents());
  }

  /** The misses by this robot's bullets, among {@link #getAllEvents}. */
  public Vector<BulletMissedEvent> getBulletMissedEvents() {
    return new Vector<>(advancedPeer().getBulletMissedEvents());
  }

  /** The hits by bullets on this robot, among {@link #getAllEvents}. */
  public Vector<HitByBulletEvent> getHitByBulletEvents() {
    return new Vector<>(advancedPeer().getHitByBulletEvents());
  }

  /** The collisions with robots, among {@link #getAllEvents}. */
  public Vector<HitRobotEvent> getHitRobotEvents() {
    return new Vector<>(advancedPeer().getHitRobotEvents());
  }

  /** The collisions with walls, among {@link #getAllEvents}. */
  public Vector<HitWallEvent> getHitWallEvents() {
    return new Vector<>(advancedPeer().getHitWallEvents());
  }

  /** The deaths of other robots, among {@link #getAllEvents}. */
  public Vector<RobotDeathEvent> getRobotDeathEvents() {
    return new Vector<>(advancedPeer().getRobotDeathEvents());
  }

  /** The scans of other robots, among {@link #getAllEvents}. */
  public Vector<ScannedRobotEvent> getScannedRobotEvents() {
    return new Vector<>(advancedPeer().getScannedRobotEvents());
  }

  /**
   * The only folder in which the robot may keep files. Copies of one robot share it. It lasts from
   * one battle to the next only with {@code tankard battle --data}.
   */
  public File getDataDirectory() {
    return advancedPeer().getDataDirectory();
  }

  /**
   * A file in the {@linkplain #getDataDirectory data folder}, which is made empty if it is missing.
   * Read it with Java's own classes, and write it with {@link RobocodeFileOutputStream} or {@link
   * RobocodeFileWriter}.
   *
   * @param filename a name without ".." in it
   */
  public File getDataFile(String filename) {
    return advancedPeer().getDataFile(filename);
  }

  /** How many more bytes the data folder may hold, out of 200,000. */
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
