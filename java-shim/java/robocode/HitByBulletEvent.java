package robocode;

/** A hit by a bullet on this robot. It goes to {@link Robot#onHitByBullet}. */
public final class HitByBulletEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final double bearing;
  private final Bullet bullet;

  /** Creates the event. The bearing is in radians. */
  public HitByBulletEvent(double bearing, Bullet bullet) {
    this.bearing = bearing;
    this.bullet = bullet;
  }

  /**
   * The direction that the bullet came from, relative to this robot's body, in degrees from -180 to
   * 180. Positive is to the right.
   */
  public double getBearing() {
    return Angles.degrees(bearing);
  }

  /** The same as {@link #getBearing}, in radians from -pi to pi. */
  public double getBearingRadians() {
    return bearing;
  }

  /** The bullet that hit this robot. */
  public Bullet getBullet() {
    return bullet;
  }

  /** The bullet's direction of flight, in degrees clockwise from north, from 0 up to 360. */
  public double getHeading() {
    return bullet.getHeading();
  }

  /** The same as {@link #getHeading}, in radians. */
  public double getHeadingRadians() {
    return bullet.getHeadingRadians();
  }

  /** The name of the robot that fired. */
  public String getName() {
    return bullet.getName();
  }

  /** The bullet's power, at most 3. {@link Rules#getBulletDamage} gives the damage from it. */
  public double getPower() {
    return bullet.getPower();
  }

  /** The bullet's speed, in pixels a turn. */
  public double getVelocity() {
    return bullet.getVelocity();
  }

  /**
   * @deprecated Use {@link #getHeading}.
   */
  @Deprecated
  public double getHeadingDegrees() {
    return getHeading();
  }
}
