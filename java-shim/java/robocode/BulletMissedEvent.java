package robocode;

/** A bullet of this robot has left the field. */
public final class BulletMissedEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final Bullet bullet;

  public BulletMissedEvent(Bullet bullet) {
    this.bullet = bullet;
  }

  /** This robot's bullet. */
  public Bullet getBullet() {
    return bullet;
  }
}
