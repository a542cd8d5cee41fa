package robocode;

/**
 * A collision of one of this robot's bullets with another robot's, which ends both. It goes to
 * {@link Robot#onBulletHitBullet}.
 */
public final class BulletHitBulletEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final Bullet bullet;
  private final Bullet hitBullet;

  /** Creates the event from this robot's bullet and the other robot's. */
  public BulletHitBulletEvent(Bullet bullet, Bullet hitBullet) {
    this.bullet = bullet;
    this.hitBullet = hitBullet;
  }

  /** This robot's bullet. */
  public Bullet getBullet() {
    return bullet;
  }

  /** The other robot's bullet. */
  public Bullet getHitBullet() {
    return hitBullet;
  }
}
