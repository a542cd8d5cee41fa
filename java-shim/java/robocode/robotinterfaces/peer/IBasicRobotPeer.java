package robocode.robotinterfaces.peer;

import java.awt.Color;
import java.awt.Graphics2D;
import robocode.Bullet;

/**
 * What every robot can ask and do. Angles are in radians; otherwise the methods mean what their
 * namesakes in {@link robocode.AdvancedRobot} do.
 */
public interface IBasicRobotPeer {
  String getName();

  long getTime();

  double getEnergy();

  double getX();

  double getY();

  double getVelocity();

  double getGunHeat();

  double getGunCoolingRate();

  double getBattleFieldWidth();

  double getBattleFieldHeight();

  int getOthers();

  int getNumSentries();

  int getNumRounds();

  int getRoundNum();

  int getSentryBorderSize();

  Graphics2D getGraphics();

  double getBodyHeading();

  double getGunHeading();

  double getRadarHeading();

  double getBodyTurnRemaining();

  double getGunTurnRemaining();

  double getRadarTurnRemaining();

  void setBodyColor(Color color);

  void setGunColor(Color color);

  void setRadarColor(Color color);

  void setBulletColor(Color color);

  void setScanColor(Color color);

  double getDistanceRemaining();

  void setDebugProperty(String key, String value);

  Bullet setFire(double power);

  /** Ends the turn. */
  void execute();

  /** Drives, and returns when that is done. */
  void move(double distance);

  /** Turns the body, and returns when that is done. */
  void turnBody(double radians);

  /** Turns the gun, and returns when that is done. */
  void turnGun(double radians);

  /** Fires and ends the turn. Returns null if no bullet was fired. */
  Bullet fire(double power);

  /** Scans and ends the turn. */
  void rescan();

  /** Counts one call toward the limit on getters in a turn. */
  void getCall();

  /** Counts one call toward the limit on setters in a turn. */
  void setCall();
}
