package robocode.robotinterfaces.peer;

import java.awt.Color;
import java.awt.Graphics2D;
import robocode.Bullet;

/**
 * The calls through which any robot asks and acts. Only a robot that implements {@link
 * robocode.robotinterfaces.IBasicRobot} itself uses a peer directly. Distances are in pixels and
 * angles in radians, clockwise, with headings from north.
 */
public interface IBasicRobotPeer {
  /** The same as {@link robocode.Robot#getName}. */
  String getName();

  /** The same as {@link robocode.Robot#getTime}. */
  long getTime();

  /** The same as {@link robocode.Robot#getEnergy}. */
  double getEnergy();

  /** The same as {@link robocode.Robot#getX}. */
  double getX();

  /** The same as {@link robocode.Robot#getY}. */
  double getY();

  /** The same as {@link robocode.Robot#getVelocity}. */
  double getVelocity();

  /** The same as {@link robocode.Robot#getGunHeat}. */
  double getGunHeat();

  /** The same as {@link robocode.Robot#getGunCoolingRate}. */
  double getGunCoolingRate();

  /** The same as {@link robocode.Robot#getBattleFieldWidth}. */
  double getBattleFieldWidth();

  /** The same as {@link robocode.Robot#getBattleFieldHeight}. */
  double getBattleFieldHeight();

  /** The same as {@link robocode.Robot#getOthers}. */
  int getOthers();

  /** The same as {@link robocode.Robot#getNumSentries}. */
  int getNumSentries();

  /** The same as {@link robocode.Robot#getNumRounds}. */
  int getNumRounds();

  /** The same as {@link robocode.Robot#getRoundNum}. */
  int getRoundNum();

  /** The same as {@link robocode.Robot#getSentryBorderSize}. */
  int getSentryBorderSize();

  /** The same as {@link robocode.Robot#getGraphics}. */
  Graphics2D getGraphics();

  /** Where the body points, in radians clockwise from north. */
  double getBodyHeading();

  /** Where the gun points, in radians clockwise from north. */
  double getGunHeading();

  /** Where the radar points, in radians clockwise from north. */
  double getRadarHeading();

  /** How many radians the body has yet to turn; positive is clockwise. */
  double getBodyTurnRemaining();

  /** How many radians the gun has yet to turn; positive is clockwise. */
  double getGunTurnRemaining();

  /** How many radians the radar has yet to turn; positive is clockwise. */
  double getRadarTurnRemaining();

  /** The same as {@link robocode.Robot#setBodyColor}. */
  void setBodyColor(Color color);

  /** The same as {@link robocode.Robot#setGunColor}. */
  void setGunColor(Color color);

  /** The same as {@link robocode.Robot#setRadarColor}. */
  void setRadarColor(Color color);

  /** The same as {@link robocode.Robot#setBulletColor}. */
  void setBulletColor(Color color);

  /** The same as {@link robocode.Robot#setScanColor}. */
  void setScanColor(Color color);

  /** The same as {@link robocode.AdvancedRobot#getDistanceRemaining}. */
  double getDistanceRemaining();

  /** The same as {@link robocode.Robot#setDebugProperty}. */
  void setDebugProperty(String key, String value);

  /**
   * Fires with a power from 0.1 to 3 when this turn ends, and does not block. Returns the bullet,
   * or null if the gun is hot or there is no energy.
   */
  Bullet setFire(double power);

  /** Carries out one turn's worth of the commands, and blocks until the next turn. */
  void execute();

  /** Drives this many pixels, backwards if negative. Blocks until that is done. */
  void move(double distance);

  /** Turns the body clockwise. Blocks until that is done. */
  void turnBody(double radians);

  /** Turns the gun clockwise. Blocks until that is done. */
  void turnGun(double radians);

  /** Fires as {@link #setFire} does, and blocks for one turn. */
  Bullet fire(double power);

  /** Scans and blocks for one turn, as {@link robocode.Robot#scan} does. */
  void rescan();

  /** Counts one call toward the limit of 10,000 getters in a turn. */
  void getCall();

  /** Counts one call toward the limit of 10,000 setters in a turn. */
  void setCall();
}
