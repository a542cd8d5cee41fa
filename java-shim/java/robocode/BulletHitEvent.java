package robocode;

/** A hit by one of this robot's bullets on a robot. It goes to {@link Robot#onBulletHit}. */
public final class BulletHitEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String name;
  private final double energy;
  private final Bullet bullet;

  /** Creates the event from the victim's name, the energy that it has left, and the bullet. */
  public BulletHitEvent(String name, double energy, Bullet bullet) {
    this.name = name;
    this.energy = energy;
    this.bullet = bullet;
  }

  /** This robot's bullet. */
  public Bullet getBullet() {
    return bullet;
  }

  /** The name of the robot that was hit. */
  public String getName() {
    return name;
  }

  /** The energy that the victim has left after the hit. */
  public double getEnergy() {
    return energy;
  }

  /**
   * @deprecated Use {@link #getEnergy}.
   */
  @Deprecated
  public double getLife() {
    return getEnergy();
  }

  /**
   * @deprecated Use {@link #getEnergy}.
   */
  @Deprecated
  public double getRobotLife() {
    return getEnergy();
  }

  /**
   * @deprecated Use {@link #getName}.
   */
  @Deprecated
  public String getRobotName() {
    return getName();
  }
}
