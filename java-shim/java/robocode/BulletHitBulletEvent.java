package robocode;

/** A bullet of this robot has hit a bullet. */
public final class BulletHitBulletEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final Bullet bullet;
  private final Bullet hitBullet;

  public BulletHitBulletEvent(Bullet bullet, Bullet hitBullet) {
    this.bullet = bullet;
    this.hitBullet = hitBullet;
  }

  /** This robot's bullet. */
  public Bullet getBullet() {
    return bullet;
  }

  /** The bullet that it hit. */
  public Bullet getHitBullet() {
    return hitBullet;
  }
}
