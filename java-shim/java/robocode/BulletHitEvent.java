package robocode;

/** A bullet of this robot has hit a robot. */
public final class BulletHitEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String name;
  private final double energy;
  private final Bullet bullet;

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

  /** The energy that it has left. */
  public double getEnergy() {
    return energy;
  }

  /** Use {@link #getEnergy}. */
  @Deprecated
  public double getLife() {
    return getEnergy();
  }

  /** Use {@link #getEnergy}. */
  @Deprecated
  public double getRobotLife() {
    return getEnergy();
  }

  /** Use {@link #getName}. */
  @Deprecated
  public String getRobotName() {
    return getName();
  }
}
