package robocode;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.event.MouseWheelEvent;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.IBasicEvents3;
import robocode.robotinterfaces.IInteractiveEvents;
import robocode.robotinterfaces.IInteractiveRobot;
import robocode.robotinterfaces.IPaintEvents;
import robocode.robotinterfaces.IPaintRobot;
import robocode.util.Utils;
import tankard.runtime.Physics;

/**
 * A robot that does one thing at a time. Extend it, put your main loop in {@link #run}, and
 * override the {@code on} methods to react to events.
 *
 * <pre>{@code
 * import robocode.*;
 *
 * public class Pacer extends Robot {
 *   public void run() {
 *     while (true) {
 *       ahead(100);
 *       turnGunRight(360);
 *       back(100);
 *     }
 *   }
 *
 *   public void onScannedRobot(ScannedRobotEvent enemy) {
 *     fire(1);
 *   }
 * }
 * }</pre>
 *
 * <p>Time passes in turns. A method that <em>blocks</em> returns once its action is over, at least
 * one turn later, and event handlers run meanwhile. Other methods take no time. An {@link
 * AdvancedRobot} can drive, turn and fire in the same turn.
 *
 * <p>Distances are in pixels, and (0, 0) is the field's bottom left corner. A <em>heading</em> is
 * in degrees clockwise from north, which is up: 90 is east. A <em>bearing</em> is relative to the
 * body's heading, from -180 to 180, and positive to the right. A negative distance or angle goes
 * the other way. The gun sits on the body and the radar on the gun, and each is carried round by
 * the part below.
 *
 * <p>Each round has a new robot object, so keep what you learn in static fields. {@link Rules} has
 * the game's numbers.
 */
public class Robot extends _Robot
    implements IInteractiveRobot, IPaintRobot, IBasicEvents3, IInteractiveEvents, IPaintEvents {
  /** Creates the robot. Its methods work only once the round starts, so set up in {@link #run}. */
  public Robot() {}

  /**
   * The robot's main program, called once in each round. It usually loops for ever. If it returns,
   * the robot still gets its events.
   */
  @Override
  public void run() {}

  @Override
  public final Runnable getRobotRunnable() {
    return this;
  }

  @Override
  public final IBasicEvents getBasicEventListener() {
    return this;
  }

  @Override
  public final IInteractiveEvents getInteractiveEventListener() {
    return this;
  }

  @Override
  public final IPaintEvents getPaintEventListener() {
    return this;
  }

  /** The robot's name in this battle, with its version and copy number: "me.Mine 1.0 (2)". */
  public String getName() {
    return basicPeer().getName();
  }

  /** The number of the current turn, which starts at 0 in each round. */
  public long getTime() {
    return basicPeer().getTime();
  }

  /**
   * The robot's energy, usually 100 at the start of a round. Firing and damage lower it, and
   * hitting a robot with a bullet raises it. At 0 the robot cannot drive or fire, and a hit that
   * leaves it none destroys it.
   */
  public double getEnergy() {
    return basicPeer().getEnergy();
  }

  /** The distance of the robot's centre from the left wall, in pixels. */
  public double getX() {
    return basicPeer().getX();
  }

  /** The distance of the robot's centre from the bottom wall, in pixels. */
  public double getY() {
    return basicPeer().getY();
  }

  /** The robot's velocity in pixels a turn, from -8 (backwards) to 8 (forwards). */
  public double getVelocity() {
    return basicPeer().getVelocity();
  }

  /**
   * The gun's heat. The gun fires only at 0. It starts each round at 3, each shot adds {@link
   * Rules#getGunHeat}, and each turn takes off {@link #getGunCoolingRate}.
   */
  public double getGunHeat() {
    return basicPeer().getGunHeat();
  }

  /** The heat that the gun loses in each turn, usually 0.1. */
  public double getGunCoolingRate() {
    return basicPeer().getGunCoolingRate();
  }

  /** The width of the field in pixels, usually 800. */
  public double getBattleFieldWidth() {
    return basicPeer().getBattleFieldWidth();
  }

  /** The height of the field in pixels, usually 600. */
  public double getBattleFieldHeight() {
    return basicPeer().getBattleFieldHeight();
  }

  /** How many other robots are alive. Teammates count, and border sentries do not. */
  public int getOthers() {
    return basicPeer().getOthers();
  }

  /** How many {@link BorderSentry} robots are alive. */
  public int getNumSentries() {
    return basicPeer().getNumSentries();
  }

  /** How many rounds the battle has. */
  public int getNumRounds() {
    return basicPeer().getNumRounds();
  }

  /** The number of the current round, counted from 0. */
  public int getRoundNum() {
    return basicPeer().getRoundNum();
  }

  /** The width in pixels of the strip along the walls where a {@link BorderSentry} does damage. */
  public int getSentryBorderSize() {
    return basicPeer().getSentryBorderSize();
  }

  /** A surface to paint on for debugging, in the field's coordinates. See {@link #onPaint}. */
  public Graphics2D getGraphics() {
    return basicPeer().getGraphics();
  }

  /** The width of the robot, which is 36 pixels whichever way it points. */
  public double getWidth() {
    basicPeer();
    return Physics.ROBOT_SIZE;
  }

  /** The height of the robot, which is 36 pixels whichever way it points. */
  public double getHeight() {
    basicPeer();
    return Physics.ROBOT_SIZE;
  }

  /** Where the body points, in degrees clockwise from north, from 0 up to 360. */
  public double getHeading() {
    double degrees = Angles.degrees(basicPeer().getBodyHeading());
    // The engine's heading is within one turn, but rounding can make it 360.
    return degrees < 0 || degrees >= 360 ? Utils.normalAbsoluteAngleDegrees(degrees) : degrees;
  }

  /** Where the gun points, in degrees clockwise from north, from 0 up to 360. */
  public double getGunHeading() {
    return Angles.degrees(basicPeer().getGunHeading());
  }

  /** Where the radar points, in degrees clockwise from north, from 0 up to 360. */
  public double getRadarHeading() {
    return Angles.degrees(basicPeer().getRadarHeading());
  }

  /** Drives forwards this many pixels. Blocks until it is there, or runs into a wall or robot. */
  public void ahead(double distance) {
    basicPeer().move(distance);
  }

  /** Drives backwards this many pixels. Blocks until it is there, or runs into a wall or robot. */
  public void back(double distance) {
    basicPeer().move(-distance);
  }

  /** Turns the body anticlockwise, by up to 10 degrees a turn. Blocks until that is done. */
  public void turnLeft(double degrees) {
    basicPeer().turnBody(-Math.toRadians(degrees));
  }

  /** Turns the body clockwise, by up to 10 degrees a turn. Blocks until that is done. */
  public void turnRight(double degrees) {
    basicPeer().turnBody(Math.toRadians(degrees));
  }

  /** Turns the gun anticlockwise, by up to 20 degrees a turn. Blocks until that is done. */
  public void turnGunLeft(double degrees) {
    basicPeer().turnGun(-Math.toRadians(degrees));
  }

  /** Turns the gun clockwise, by up to 20 degrees a turn. Blocks until that is done. */
  public void turnGunRight(double degrees) {
    basicPeer().turnGun(Math.toRadians(degrees));
  }

  /** Turns the radar anticlockwise, by up to 45 degrees a turn. Blocks until that is done. */
  public void turnRadarLeft(double degrees) {
    standardPeer().turnRadar(-Math.toRadians(degrees));
  }

  /** Turns the radar clockwise, by up to 45 degrees a turn. Blocks until that is done. */
  public void turnRadarRight(double degrees) {
    standardPeer().turnRadar(Math.toRadians(degrees));
  }

  /** Blocks for one turn. */
  public void doNothing() {
    basicPeer().execute();
  }

  /**
   * Fires a bullet where the gun points, and blocks for one turn. Nothing is fired while the gun is
   * {@linkplain #getGunHeat hot}. More power does more damage, but makes the bullet slower and the
   * gun hotter.
   *
   * @param power the energy to spend, which is kept within 0.1 to 3 and to what the robot has
   */
  public void fire(double power) {
    basicPeer().setFire(power);
    basicPeer().execute();
  }

  /** Fires as {@link #fire} does, and returns the bullet, or null if none was fired. */
  public Bullet fireBullet(double power) {
    return basicPeer().fire(power);
  }

  /**
   * Scans where the radar points, and blocks for one turn. The radar scans by itself in any turn in
   * which it or the robot moves. Called inside {@link #onScannedRobot}, this starts that handler
   * again from the top if it sees a robot.
   */
  public void scan() {
    basicPeer().rescan();
  }

  /**
   * Stops all driving and turning, and saves what was left for {@link #resume}. Blocks for one
   * turn. Nothing is saved if the robot is already stopped, as it is until its first {@code resume}
   * of the round.
   */
  public void stop() {
    stop(false);
  }

  /** Stops as {@link #stop()} does. With {@code overwrite}, it saves even if already stopped. */
  public void stop(boolean overwrite) {
    standardPeer().stop(overwrite);
  }

  /** Restores the driving and turning that {@link #stop()} saved, and blocks for one turn. */
  public void resume() {
    standardPeer().resume();
  }

  /** Sets whether the gun keeps its heading while the body turns. It starts each round off. */
  public void setAdjustGunForRobotTurn(boolean independent) {
    standardPeer().setAdjustGunForBodyTurn(independent);
  }

  /** Sets whether the radar keeps its heading while the body turns. It starts each round off. */
  public void setAdjustRadarForRobotTurn(boolean independent) {
    standardPeer().setAdjustRadarForBodyTurn(independent);
  }

  /**
   * Sets whether the radar keeps its heading while the gun turns. It starts each round off. This
   * sets {@link #setAdjustRadarForRobotTurn} too, unless you have called that.
   */
  public void setAdjustRadarForGunTurn(boolean independent) {
    standardPeer().setAdjustRadarForGunTurn(independent);
  }

  /** Colours the body; null gives the default. */
  public void setBodyColor(Color color) {
    basicPeer().setBodyColor(color);
  }

  /** Colours the gun; null gives the default. */
  public void setGunColor(Color color) {
    basicPeer().setGunColor(color);
  }

  /** Colours the radar; null gives the default. */
  public void setRadarColor(Color color) {
    basicPeer().setRadarColor(color);
  }

  /** Colours the bullets; null gives the default. */
  public void setBulletColor(Color color) {
    basicPeer().setBulletColor(color);
  }

  /** Colours the scan arc; null gives the default. */
  public void setScanColor(Color color) {
    basicPeer().setScanColor(color);
  }

  /** Colours the body, the gun and the radar; null gives the default. */
  public void setColors(Color body, Color gun, Color radar) {
    basicPeer().setBodyColor(body);
    basicPeer().setGunColor(gun);
    basicPeer().setRadarColor(radar);
  }

  /** Colours the body, gun, radar, bullets and scan arc; null gives the default. */
  public void setColors(Color body, Color gun, Color radar, Color bullet, Color scan) {
    basicPeer().setBodyColor(body);
    basicPeer().setGunColor(gun);
    basicPeer().setRadarColor(radar);
    basicPeer().setBulletColor(bullet);
    basicPeer().setScanColor(scan);
  }

  /** Gives one colour to the body, gun, radar, bullets and scan arc. */
  public void setAllColors(Color color) {
    basicPeer().setBodyColor(color);
    basicPeer().setGunColor(color);
    basicPeer().setRadarColor(color);
    basicPeer().setBulletColor(color);
    basicPeer().setScanColor(color);
  }

  /** Shows a value beside the robot in the viewer; null or an empty value removes it. */
  public void setDebugProperty(String key, String value) {
    basicPeer().setDebugProperty(key, value);
  }

  @Override
  public void onPaint(Graphics2D graphics) {}

  @Override
  public void onStatus(StatusEvent event) {}

  @Override
  public void onBulletHit(BulletHitEvent event) {}

  @Override
  public void onBulletHitBullet(BulletHitBulletEvent event) {}

  @Override
  public void onBulletMissed(BulletMissedEvent event) {}

  @Override
  public void onDeath(DeathEvent event) {}

  @Override
  public void onHitByBullet(HitByBulletEvent event) {}

  @Override
  public void onHitRobot(HitRobotEvent event) {}

  @Override
  public void onHitWall(HitWallEvent event) {}

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {}

  @Override
  public void onRobotDeath(RobotDeathEvent event) {}

  @Override
  public void onWin(WinEvent event) {}

  @Override
  public void onBattleEnded(BattleEndedEvent event) {}

  @Override
  public void onRoundEnded(RoundEndedEvent event) {}

  @Override
  public void onKeyPressed(java.awt.event.KeyEvent event) {}

  @Override
  public void onKeyReleased(java.awt.event.KeyEvent event) {}

  @Override
  public void onKeyTyped(java.awt.event.KeyEvent event) {}

  @Override
  public void onMouseClicked(java.awt.event.MouseEvent event) {}

  @Override
  public void onMouseEntered(java.awt.event.MouseEvent event) {}

  @Override
  public void onMouseExited(java.awt.event.MouseEvent event) {}

  @Override
  public void onMousePressed(java.awt.event.MouseEvent event) {}

  @Override
  public void onMouseReleased(java.awt.event.MouseEvent event) {}

  @Override
  public void onMouseMoved(java.awt.event.MouseEvent event) {}

  @Override
  public void onMouseDragged(java.awt.event.MouseEvent event) {}

  @Override
  public void onMouseWheelMoved(MouseWheelEvent event) {}
}
