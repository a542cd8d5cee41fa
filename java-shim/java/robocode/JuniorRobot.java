package robocode;

import java.awt.Color;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.IJuniorRobot;
import robocode.robotinterfaces.peer.IBasicRobotPeer;
import robocode.util.Utils;

/**
 * A robot for beginners: it reads fields of whole numbers, and its {@link #run} is repeated for it.
 * Angles are degrees clockwise from north, and bearings are relative to the body.
 */
public class JuniorRobot extends _RobotBase implements IJuniorRobot {
  public static final int black = 0x000000;
  public static final int white = 0xFFFFFF;
  public static final int red = 0xFF0000;
  public static final int orange = 0xFFA500;
  public static final int yellow = 0xFFFF00;
  public static final int green = 0x008000;
  public static final int blue = 0x0000FF;
  public static final int purple = 0x800080;
  public static final int brown = 0x8B4513;
  public static final int gray = 0x808080;

  // The field, and this robot.
  public int fieldWidth;
  public int fieldHeight;
  public int others;
  public int energy;
  public int robotX;
  public int robotY;
  public int heading;
  public int gunHeading;
  public int gunBearing;
  public boolean gunReady;

  // What was seen or hit in this turn. The initial values stand for "nothing".
  public int scannedDistance = -1;
  public int scannedAngle = -1;
  public int scannedBearing = -1;
  public int scannedVelocity = -99;
  public int scannedHeading = -1;
  public int scannedEnergy = -1;
  public int hitByBulletAngle = -1;
  public int hitByBulletBearing = -1;
  public int hitRobotAngle = -1;
  public int hitRobotBearing = -1;
  public int hitWallAngle = -1;
  public int hitWallBearing = -1;

  private final JuniorDriver driver = new JuniorDriver(this);

  public JuniorRobot() {}

  @Override
  public final IBasicEvents getBasicEventListener() {
    return driver;
  }

  @Override
  public final Runnable getRobotRunnable() {
    return driver;
  }

  /** The robot's main program. It is called again whenever it returns. */
  @Override
  public void run() {}

  /** A bullet has hit this robot. */
  public void onHitByBullet() {}

  /** This robot and another have collided. */
  public void onHitRobot() {}

  /** This robot has driven into a wall. */
  public void onHitWall() {}

  /** The radar has swept over a robot. */
  public void onScannedRobot() {}

  /** Drives forwards. */
  public void ahead(int distance) {
    basicPeer().move(distance);
  }

  /** Drives backwards. */
  public void back(int distance) {
    ahead(-distance);
  }

  /** Turns the body anticlockwise. */
  public void turnLeft(int degrees) {
    turnRight(-degrees);
  }

  /** Turns the body clockwise. */
  public void turnRight(int degrees) {
    basicPeer().turnBody(Math.toRadians(degrees));
  }

  /** Turns the body the short way to an angle. */
  public void turnTo(int angle) {
    basicPeer().turnBody(Utils.normalRelativeAngle(Math.toRadians(angle) - peer.getBodyHeading()));
  }

  /** Drives forwards along a curve to the left. */
  public void turnAheadLeft(int distance, int degrees) {
    turnAheadRight(distance, -degrees);
  }

  /** Drives forwards along a curve to the right. */
  public void turnAheadRight(int distance, int degrees) {
    juniorPeer().turnAndMove(distance, Math.toRadians(degrees));
  }

  /** Drives backwards along a curve to the left. */
  public void turnBackLeft(int distance, int degrees) {
    turnAheadRight(-distance, degrees);
  }

  /** Drives backwards along a curve to the right. */
  public void turnBackRight(int distance, int degrees) {
    turnAheadRight(-distance, -degrees);
  }

  /** Turns the gun anticlockwise. */
  public void turnGunLeft(int degrees) {
    turnGunRight(-degrees);
  }

  /** Turns the gun clockwise. */
  public void turnGunRight(int degrees) {
    basicPeer().turnGun(Math.toRadians(degrees));
  }

  /** Turns the gun the short way to an angle. */
  public void turnGunTo(int angle) {
    basicPeer().turnGun(Utils.normalRelativeAngle(Math.toRadians(angle) - peer.getGunHeading()));
  }

  /** Turns the gun the short way to a bearing. */
  public void bearGunTo(int angle) {
    double target = basicPeer().getBodyHeading() + Math.toRadians(angle);
    peer.turnGun(Utils.normalRelativeAngle(target - peer.getGunHeading()));
  }

  /** Fires with power 1. */
  public void fire() {
    fire(1);
  }

  /** Fires as soon as the gun is cool and still. Takes one turn. */
  public void fire(double power) {
    IBasicRobotPeer inBattle = basicPeer();
    driver.fireWhenReady(power);
    inBattle.execute();
  }

  /** Lets one turn pass. */
  public void doNothing() {
    basicPeer().execute();
  }

  /** Lets some turns pass. */
  public void doNothing(int turns) {
    for (int left = turns; left > 0; left--) {
      basicPeer().execute();
    }
  }

  /** Colours the three parts of the tank, each as 0xRRGGBB. */
  public void setColors(int body, int gun, int radar) {
    basicPeer().setBodyColor(new Color(body));
    basicPeer().setGunColor(new Color(gun));
    basicPeer().setRadarColor(new Color(radar));
  }

  /** Colours the tank, its bullets and its scan arc, each as 0xRRGGBB. */
  public void setColors(int body, int gun, int radar, int bullet, int scan) {
    basicPeer().setBodyColor(new Color(body));
    basicPeer().setGunColor(new Color(gun));
    basicPeer().setRadarColor(new Color(radar));
    basicPeer().setBulletColor(new Color(bullet));
    basicPeer().setScanColor(new Color(scan));
  }
}
