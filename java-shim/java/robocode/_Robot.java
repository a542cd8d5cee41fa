package robocode;

/** The methods of {@link Robot} that only old robots use. Extend that class, not this one. */
public abstract class _Robot extends _RobotBase {
  private String robotImageName;
  private String gunImageName;
  private String radarImageName;

  _Robot() {}

  /** Does nothing here. {@link AdvancedRobot#setInterruptible} overrides it. */
  public void setInterruptible(boolean interruptible) {}

  /**
   * Five less the gun's heat.
   *
   * @deprecated Use {@link Robot#getGunHeat}.
   */
  @Deprecated
  public double getGunCharge() {
    return 5 - basicPeer().getGunHeat();
  }

  /**
   * @deprecated Use {@link Robot#getEnergy}.
   */
  @Deprecated
  public double getLife() {
    return basicPeer().getEnergy();
  }

  /**
   * @deprecated Use {@link Robot#getNumRounds}.
   */
  @Deprecated
  public int getNumBattles() {
    return basicPeer().getNumRounds();
  }

  /**
   * @deprecated Use {@link Robot#getRoundNum}.
   */
  @Deprecated
  public int getBattleNum() {
    return basicPeer().getRoundNum();
  }

  /**
   * The name that the matching setter was last given, or null.
   *
   * @deprecated No image is ever shown.
   */
  @Deprecated
  public String getRobotImageName() {
    return robotImageName;
  }

  /**
   * Keeps a name for the matching getter.
   *
   * @deprecated No image is ever shown. Use {@link Robot#setAllColors} and the like.
   */
  @Deprecated
  public void setRobotImageName(String name) {
    robotImageName = name;
  }

  /**
   * The name that the matching setter was last given, or null.
   *
   * @deprecated No image is ever shown.
   */
  @Deprecated
  public String getGunImageName() {
    return gunImageName;
  }

  /**
   * Keeps a name for the matching getter.
   *
   * @deprecated No image is ever shown. Use {@link Robot#setAllColors} and the like.
   */
  @Deprecated
  public void setGunImageName(String name) {
    gunImageName = name;
  }

  /**
   * The name that the matching setter was last given, or null.
   *
   * @deprecated No image is ever shown.
   */
  @Deprecated
  public String getRadarImageName() {
    return radarImageName;
  }

  /**
   * Keeps a name for the matching getter.
   *
   * @deprecated No image is ever shown. Use {@link Robot#setAllColors} and the like.
   */
  @Deprecated
  public void setRadarImageName(String name) {
    radarImageName = name;
  }
}
