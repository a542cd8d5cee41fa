package robocode;

import java.io.Serializable;
import robocode.util.Utils;

/** A bullet. The object that firing returns follows the bullet as it flies. */
public class Bullet implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int bulletId;
  private final String ownerName;
  private final double headingRadians;
  private final double power;
  private double x;
  private double y;
  private String victimName;
  private boolean isActive;

  public Bullet(
      double headingRadians,
      double x,
      double y,
      double power,
      String ownerName,
      String victimName,
      boolean isActive,
      int bulletId) {
    this.headingRadians = headingRadians;
    this.x = x;
    this.y = y;
    this.power = power;
    this.ownerName = ownerName;
    this.victimName = victimName;
    this.isActive = isActive;
    this.bulletId = bulletId;
  }

  /** Where it is going, in degrees clockwise from north. */
  public double getHeading() {
    return Math.toDegrees(headingRadians);
  }

  /** As {@link #getHeading}, in radians. */
  public double getHeadingRadians() {
    return headingRadians;
  }

  /** The name of the robot that fired it. */
  public String getName() {
    return ownerName;
  }

  /** The energy that went into it. */
  public double getPower() {
    return power;
  }

  /** Its speed, in units a turn. */
  public double getVelocity() {
    return Rules.getBulletSpeed(power);
  }

  /** The name of the robot that it hit, or null. */
  public String getVictim() {
    return victimName;
  }

  /** Its distance from the left wall. */
  public double getX() {
    return x;
  }

  /** Its distance from the bottom wall. */
  public double getY() {
    return y;
  }

  /** Whether it is still flying. */
  public boolean isActive() {
    return isActive;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Bullet bullet
        && bullet.getClass() == getClass()
        && bullet.bulletId == bulletId;
  }

  @Override
  public int hashCode() {
    return bulletId;
  }

  @Override
  public String toString() {
    String place = " X" + (int) x + " Y" + (int) y;
    String course = " ~" + Utils.angleToApproximateDirection(headingRadians);
    return ownerName
        + "-"
        + bulletId
        + " ("
        + (int) power
        + ")"
        + place
        + course
        + " "
        + victimName;
  }

  final void follow(double x, double y, String victimName, boolean isActive) {
    this.x = x;
    this.y = y;
    this.victimName = victimName;
    this.isActive = isActive;
  }
}
