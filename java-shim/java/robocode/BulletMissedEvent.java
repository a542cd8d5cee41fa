package robocode;

/** A miss: one of this robot's bullets reached a wall. It goes to {@link Robot#onBulletMissed}. */
public final class BulletMissedEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final Bullet bullet;

  /** Creates the event for the bullet that missed. */
  public BulletMissedEvent(Bullet bullet) {
    this.bullet = bullet;
  }

  /** This robot's bullet. */
  public Bullet getBullet() {
    return bullet;
  }
}
