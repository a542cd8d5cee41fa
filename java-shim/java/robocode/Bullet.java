package robocode;

import java.io.Serializable;
import robocode.util.Utils;

/**
 * A bullet. The one that {@link Robot#fireBullet} returns is updated as it flies. One in an event
 * shows the moment of that event, and {@link #equals} matches the two.
 */
public class Bullet implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int bulletId;
  private final String ownerName;
  private final double headingRadians;
  private final double power;
  private double x;
  private double y;
  private String victimName;

  /** Whether the bullet is still flying. */
  private boolean isActive;

  /** Creates a description of a bullet, which fires nothing. */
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

  /** The direction of flight, in degrees clockwise from north, from 0 up to 360. */
  public double getHeading() {
    return Math.toDegrees(headingRadians);
  }

  /** The same as {@link #getHeading}, in radians. */
  public double getHeadingRadians() {
    return headingRadians;
  }

  /** The name of the robot that fired the bullet. */
  public String getName() {
    return ownerName;
  }

  /** The energy that the bullet was fired with, at most 3. */
  public double getPower() {
    return power;
  }

  /** The bullet's speed in pixels a turn, from 11 for the strongest to 19.7 for the weakest. */
  public double getVelocity() {
    return Rules.getBulletSpeed(power);
  }

  /** The name of the robot that the bullet hit, or null if it has hit none. */
  public String getVictim() {
    return victimName;
  }

  /** The bullet's distance from the left wall, in pixels. */
  public double getX() {
    return x;
  }

  /** The bullet's distance from the bottom wall, in pixels. */
  public double getY() {
    return y;
  }

  /** Whether the bullet is still flying. */
  public boolean isActive() {
    return isActive;
  }

  /** Whether the other object describes the same shot, at whatever moment. */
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
