package robocode;

import java.awt.Color;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.IJuniorRobot;
import robocode.robotinterfaces.peer.IBasicRobotPeer;
import robocode.util.Utils;

/**
 * The simplest kind of robot. It reads what it knows from fields of whole numbers, and its {@link
 * #run} is repeated for it.
 *
 * <pre>{@code
 * import robocode.JuniorRobot;
 *
 * public class Rookie extends JuniorRobot {
 *   public void run() {
 *     ahead(100);
 *     turnGunRight(360);
 *     turnRight(90);
 *   }
 *
 *   public void onScannedRobot() {
 *     turnGunTo(scannedAngle);
 *     fire(1);
 *   }
 * }
 * }</pre>
 *
 * <p>Time passes in turns. A method that <em>blocks</em> returns once its action is over, and the
 * {@code on} methods are called meanwhile. The radar is fixed to the gun, so turn the gun to look
 * around.
 *
 * <p>Distances are in pixels, and (0, 0) is the field's bottom left corner. An <em>angle</em> or
 * heading is in degrees clockwise from north, which is up, from 0 to 360. A <em>bearing</em> is
 * relative to the body's heading, from -180 to 180, and positive to the right. The game writes the
 * fields in every turn, so changing them does not move the robot.
 */
public class JuniorRobot extends _RobotBase implements IJuniorRobot {
  /** Black, for {@code setColors}. */
  public static final int black = 0x000000;

  /** White, for {@code setColors}. */
  public static final int white = 0xFFFFFF;

  /** Red, for {@code setColors}. */
  public static final int red = 0xFF0000;

  /** Orange, for {@code setColors}. */
  public static final int orange = 0xFFA500;

  /** Yellow, for {@code setColors}. */
  public static final int yellow = 0xFFFF00;

  /** Green, for {@code setColors}. */
  public static final int green = 0x008000;

  /** Blue, for {@code setColors}. */
  public static final int blue = 0x0000FF;

  /** Purple, for {@code setColors}. */
  public static final int purple = 0x800080;

  /** Brown, for {@code setColors}. */
  public static final int brown = 0x8B4513;

  /** Grey, for {@code setColors}. */
  public static final int gray = 0x808080;

  /** The width of the field, in pixels. */
  public int fieldWidth;

  /** The height of the field, in pixels. */
  public int fieldHeight;

  /** How many other robots are alive. */
  public int others;

  /** This robot's energy, which starts each round at 100. It never reads less than 1. */
  public int energy;

  /** The distance of this robot's centre from the left wall, in pixels. */
  public int robotX;

  /** The distance of this robot's centre from the bottom wall, in pixels. */
  public int robotY;

  /** Where the body points, in degrees clockwise from north. */
  public int heading;

  /** Where the gun points, in degrees clockwise from north. */
  public int gunHeading;

  /**
   * Meant as the gun's bearing, but always within -3 to 3, as in classic Robocode. Use {@code
   * gunHeading - heading} instead.
   */
  public int gunBearing;

  /** Whether the gun is cool enough to fire. */
  public boolean gunReady;

  /** The distance in pixels to the robot that was scanned in this turn, or -1 if none was. */
  public int scannedDistance = -1;

  /** The angle in degrees to the robot that was scanned in this turn, or -1 if none was. */
  public int scannedAngle = -1;

  /** The bearing in degrees of the robot that was scanned in this turn, or -1 if none was. */
  public int scannedBearing = -1;

  /**
   * The scanned robot's velocity in pixels a turn, negative in reverse, or -99 if none was scanned
   * in this turn.
   */
  public int scannedVelocity = -99;

  /** The heading in degrees of the robot that was scanned in this turn, or -1 if none was. */
  public int scannedHeading = -1;

  /** The energy, at least 1, of the robot that was scanned in this turn, or -1 if none was. */
  public int scannedEnergy = -1;

  /** The angle in degrees from which a bullet hit this robot in this turn, or -1 if none did. */
  public int hitByBulletAngle = -1;

  /** The bearing in degrees from which a bullet hit this robot in this turn, or -1 if none did. */
  public int hitByBulletBearing = -1;

  /** The angle in degrees to a robot that this one collided with in this turn, or else -1. */
  public int hitRobotAngle = -1;

  /** The bearing in degrees of a robot that this one collided with in this turn, or else -1. */
  public int hitRobotBearing = -1;

  /** The angle in degrees to a wall that this robot hit in this turn, or else -1. */
  public int hitWallAngle = -1;

  /** The bearing in degrees of a wall that this robot hit in this turn, or else -1. */
  public int hitWallBearing = -1;

  private final JuniorDriver driver = new JuniorDriver(this);

  /** Creates the robot. Its methods and fields work only once the round starts. */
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

  /** Called when a bullet hits this robot. {@link #hitByBulletAngle} says where it came from. */
  public void onHitByBullet() {}

  /** Called when this robot and another collide. {@link #hitRobotAngle} says where the other is. */
  public void onHitRobot() {}

  /** Called when this robot drives into a wall. {@link #hitWallAngle} says where the wall is. */
  public void onHitWall() {}

  /**
   * Called when the radar sweeps over a robot. {@link #scannedAngle} and the other {@code scanned}
   * fields describe it until the turn ends, so read them before a call that blocks.
   */
  public void onScannedRobot() {}

  /** Drives forwards this many pixels. Blocks until it is there, or runs into a wall or robot. */
  public void ahead(int distance) {
    basicPeer().move(distance);
  }

  /** Drives backwards this many pixels. Blocks until it is there, or runs into a wall or robot. */
  public void back(int distance) {
    ahead(-distance);
  }

  /** Turns the body anticlockwise by this many degrees. Blocks until that is done. */
  public void turnLeft(int degrees) {
    turnRight(-degrees);
  }

  /** Turns the body clockwise by this many degrees. Blocks until that is done. */
  public void turnRight(int degrees) {
    basicPeer().turnBody(Math.toRadians(degrees));
  }

  /** Turns the body the short way to an angle, in degrees from north. Blocks until that is done. */
  public void turnTo(int angle) {
    basicPeer().turnBody(Utils.normalRelativeAngle(Math.toRadians(angle) - peer.getBodyHeading()));
  }

  /** Drives forwards this many pixels while turning anticlockwise. Blocks for the whole curve. */
  public void turnAheadLeft(int distance, int degrees) {
    turnAheadRight(distance, -degrees);
  }

  /** Drives forwards this many pixels while turning clockwise. Blocks for the whole curve. */
  public void turnAheadRight(int distance, int degrees) {
    juniorPeer().turnAndMove(distance, Math.toRadians(degrees));
  }

  /** Reverses this many pixels toward its left, turning clockwise. Blocks for the whole curve. */
  public void turnBackLeft(int distance, int degrees) {
    turnAheadRight(-distance, degrees);
  }

  /**
   * Reverses this many pixels toward its right, turning anticlockwise. Blocks for the whole curve.
   */
  public void turnBackRight(int distance, int degrees) {
    turnAheadRight(-distance, -degrees);
  }

  /** Turns the gun anticlockwise by this many degrees. Blocks until that is done. */
  public void turnGunLeft(int degrees) {
    turnGunRight(-degrees);
  }

  /** Turns the gun clockwise by this many degrees. Blocks until that is done. */
  public void turnGunRight(int degrees) {
    basicPeer().turnGun(Math.toRadians(degrees));
  }

  /** Turns the gun the short way to an angle, in degrees from north. Blocks until that is done. */
  public void turnGunTo(int angle) {
    basicPeer().turnGun(Utils.normalRelativeAngle(Math.toRadians(angle) - peer.getGunHeading()));
  }

  /**
   * Turns the gun the short way to a bearing, in degrees from the body. Blocks until it is there.
   */
  public void bearGunTo(int angle) {
    double target = basicPeer().getBodyHeading() + Math.toRadians(angle);
    peer.turnGun(Utils.normalRelativeAngle(target - peer.getGunHeading()));
  }

  /** Fires as {@link #fire(double)} does, with a power of 1. */
  public void fire() {
    fire(1);
  }

  /**
   * Asks for a shot, which is fired as soon as the gun is cool and still. Blocks for one turn.
   *
   * @param power the energy to spend, from 0.1 to 3; more does more damage, but flies more slowly
   */
  public void fire(double power) {
    IBasicRobotPeer inBattle = basicPeer();
    driver.fireWhenReady(power);
    inBattle.execute();
  }

  /** Blocks for one turn. */
  public void doNothing() {
    basicPeer().execute();
  }

  /** Blocks for this many turns. */
  public void doNothing(int turns) {
    for (int left = turns; left > 0; left--) {
      basicPeer().execute();
    }
  }

  /** Colours the body, gun and radar, each with a constant such as {@link #red} or as 0xRRGGBB. */
  public void setColors(int body, int gun, int radar) {
    basicPeer().setBodyColor(new Color(body));
    basicPeer().setGunColor(new Color(gun));
    basicPeer().setRadarColor(new Color(radar));
  }

  /**
   * Colours the body, gun, radar, bullets and scan arc, each with a constant such as {@link #red}
   * or as 0xRRGGBB.
   */
  public void setColors(int body, int gun, int radar, int bullet, int scan) {
    basicPeer().setBodyColor(new Color(body));
    basicPeer().setGunColor(new Color(gun));
    basicPeer().setRadarColor(new Color(radar));
    basicPeer().setBulletColor(new Color(bullet));
    basicPeer().setScanColor(new Color(scan));
  }
}
