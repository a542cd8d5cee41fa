package robocode;

/** A bullet has hit this robot. */
public final class HitByBulletEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final double bearing;
  private final Bullet bullet;

  public HitByBulletEvent(double bearing, Bullet bullet) {
    this.bearing = bearing;
    this.bullet = bullet;
  }

  /** The direction of the bullet's origin from the body's heading, in degrees from -180 to 180. */
  public double getBearing() {
    return Angles.degrees(bearing);
  }

  /** As {@link #getBearing}, in radians. */
  public double getBearingRadians() {
    return bearing;
  }

  /** The bullet. */
  public Bullet getBullet() {
    return bullet;
  }

  /** Where the bullet was going, in degrees. */
  public double getHeading() {
    return bullet.getHeading();
  }

  /** As {@link #getHeading}, in radians. */
  public double getHeadingRadians() {
    return bullet.getHeadingRadians();
  }

  /** The name of the robot that fired. */
  public String getName() {
    return bullet.getName();
  }

  /** The bullet's power. */
  public double getPower() {
    return bullet.getPower();
  }

  /** The bullet's speed. */
  public double getVelocity() {
    return bullet.getVelocity();
  }

  /** Use {@link #getHeading}. */
  @Deprecated
  public double getHeadingDegrees() {
    return getHeading();
  }
}
