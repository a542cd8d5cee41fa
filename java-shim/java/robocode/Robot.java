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
 * A robot that does one thing at a time: each action returns when it is complete. Angles are in
 * degrees, clockwise from north.
 */
public class Robot extends _Robot
    implements IInteractiveRobot, IPaintRobot, IBasicEvents3, IInteractiveEvents, IPaintEvents {
  public Robot() {}

  /** The robot's main program, started anew in each round. */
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

  /** The name in this battle, with version and copy number. */
  public String getName() {
    return basicPeer().getName();
  }

  /** The turn within the round. */
  public long getTime() {
    return basicPeer().getTime();
  }

  /** The energy left. */
  public double getEnergy() {
    return basicPeer().getEnergy();
  }

  /** The distance of the robot's centre from the left wall. */
  public double getX() {
    return basicPeer().getX();
  }

  /** The distance of the robot's centre from the bottom wall. */
  public double getY() {
    return basicPeer().getY();
  }

  /** Units a turn; negative when reversing. */
  public double getVelocity() {
    return basicPeer().getVelocity();
  }

  /** The gun fires only when this is zero. */
  public double getGunHeat() {
    return basicPeer().getGunHeat();
  }

  /** The heat that the gun loses each turn. */
  public double getGunCoolingRate() {
    return basicPeer().getGunCoolingRate();
  }

  /** The width of the field. */
  public double getBattleFieldWidth() {
    return basicPeer().getBattleFieldWidth();
  }

  /** The height of the field. */
  public double getBattleFieldHeight() {
    return basicPeer().getBattleFieldHeight();
  }

  /** How many other robots are alive, sentries aside. */
  public int getOthers() {
    return basicPeer().getOthers();
  }

  /** How many sentries are alive. */
  public int getNumSentries() {
    return basicPeer().getNumSentries();
  }

  /** How many rounds the battle has. */
  public int getNumRounds() {
    return basicPeer().getNumRounds();
  }

  /** The round, counted from 0. */
  public int getRoundNum() {
    return basicPeer().getRoundNum();
  }

  /** How far from the walls sentries can do damage. */
  public int getSentryBorderSize() {
    return basicPeer().getSentryBorderSize();
  }

  /** A surface for debug painting, in field coordinates. */
  public Graphics2D getGraphics() {
    return basicPeer().getGraphics();
  }

  /** The width of the robot. */
  public double getWidth() {
    basicPeer();
    return Physics.ROBOT_SIZE;
  }

  /** The height of the robot. */
  public double getHeight() {
    basicPeer();
    return Physics.ROBOT_SIZE;
  }

  /** Where the body points, from 0 up to 360. */
  public double getHeading() {
    double degrees = Angles.degrees(basicPeer().getBodyHeading());
    // The engine's heading is within one turn, but rounding can make it 360.
    return degrees < 0 || degrees >= 360 ? Utils.normalAbsoluteAngleDegrees(degrees) : degrees;
  }

  /** Where the gun points. */
  public double getGunHeading() {
    return Angles.degrees(basicPeer().getGunHeading());
  }

  /** Where the radar points. */
  public double getRadarHeading() {
    return Angles.degrees(basicPeer().getRadarHeading());
  }

  /** Drives forwards, until the distance is covered or something is hit. */
  public void ahead(double distance) {
    basicPeer().move(distance);
  }

  /** Drives backwards, until the distance is covered or something is hit. */
  public void back(double distance) {
    basicPeer().move(-distance);
  }

  /** Turns the body anticlockwise. */
  public void turnLeft(double degrees) {
    basicPeer().turnBody(-Math.toRadians(degrees));
  }

  /** Turns the body clockwise. */
  public void turnRight(double degrees) {
    basicPeer().turnBody(Math.toRadians(degrees));
  }

  /** Turns the gun anticlockwise. */
  public void turnGunLeft(double degrees) {
    basicPeer().turnGun(-Math.toRadians(degrees));
  }

  /** Turns the gun clockwise. */
  public void turnGunRight(double degrees) {
    basicPeer().turnGun(Math.toRadians(degrees));
  }

  /** Turns the radar anticlockwise. */
  public void turnRadarLeft(double degrees) {
    standardPeer().turnRadar(-Math.toRadians(degrees));
  }

  /** Turns the radar clockwise. */
  public void turnRadarRight(double degrees) {
    standardPeer().turnRadar(Math.toRadians(degrees));
  }

  /** Lets one turn pass. */
  public void doNothing() {
    basicPeer().execute();
  }

  /** Fires, if the gun is cool, with a power from 0.1 to 3. Takes one turn. */
  public void fire(double power) {
    basicPeer().setFire(power);
    basicPeer().execute();
  }

  /** As {@link #fire}, and returns the bullet, or null if none was fired. */
  public Bullet fireBullet(double power) {
    return basicPeer().fire(power);
  }

  /** Scans for one turn, and may restart a running {@link #onScannedRobot}. */
  public void scan() {
    basicPeer().rescan();
  }

  /** Stops all movement and remembers it for {@link #resume}. */
  public void stop() {
    stop(false);
  }

  /** As {@link #stop()}; with {@code overwrite}, it replaces movement remembered earlier. */
  public void stop(boolean overwrite) {
    standardPeer().stop(overwrite);
  }

  /** Goes on with the movement that {@link #stop()} remembered. */
  public void resume() {
    standardPeer().resume();
  }

  /** Whether the gun keeps its heading while the body turns. */
  public void setAdjustGunForRobotTurn(boolean independent) {
    standardPeer().setAdjustGunForBodyTurn(independent);
  }

  /** Whether the radar keeps its heading while the body turns. */
  public void setAdjustRadarForRobotTurn(boolean independent) {
    standardPeer().setAdjustRadarForBodyTurn(independent);
  }

  /** Whether the radar keeps its heading while the gun turns. */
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

  /** Colours the three parts of the tank. */
  public void setColors(Color body, Color gun, Color radar) {
    basicPeer().setBodyColor(body);
    basicPeer().setGunColor(gun);
    basicPeer().setRadarColor(radar);
  }

  /** Colours the tank, its bullets and its scan arc. */
  public void setColors(Color body, Color gun, Color radar, Color bullet, Color scan) {
    basicPeer().setBodyColor(body);
    basicPeer().setGunColor(gun);
    basicPeer().setRadarColor(radar);
    basicPeer().setBulletColor(bullet);
    basicPeer().setScanColor(scan);
  }

  /** Gives everything one colour. */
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
