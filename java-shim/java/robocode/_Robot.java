package robocode;

/** The names from before 2002 that old robots still use. */
public abstract class _Robot extends _RobotBase {
  private String robotImageName;
  private String gunImageName;
  private String radarImageName;

  _Robot() {}

  /** Has no effect unless the robot is an {@link AdvancedRobot}. */
  public void setInterruptible(boolean interruptible) {}

  /** Five less the gun's heat. */
  @Deprecated
  public double getGunCharge() {
    return 5 - basicPeer().getGunHeat();
  }

  /** Use {@link Robot#getEnergy}. */
  @Deprecated
  public double getLife() {
    return basicPeer().getEnergy();
  }

  /** Use {@link Robot#getNumRounds}. */
  @Deprecated
  public int getNumBattles() {
    return basicPeer().getNumRounds();
  }

  /** Use {@link Robot#getRoundNum}. */
  @Deprecated
  public int getBattleNum() {
    return basicPeer().getRoundNum();
  }

  /** The name that was last set. */
  @Deprecated
  public String getRobotImageName() {
    return robotImageName;
  }

  /** Keeps the name; no image is ever shown. */
  @Deprecated
  public void setRobotImageName(String name) {
    robotImageName = name;
  }

  /** The name that was last set. */
  @Deprecated
  public String getGunImageName() {
    return gunImageName;
  }

  /** Keeps the name; no image is ever shown. */
  @Deprecated
  public void setGunImageName(String name) {
    gunImageName = name;
  }

  /** The name that was last set. */
  @Deprecated
  public String getRadarImageName() {
    return radarImageName;
  }

  /** Keeps the name; no image is ever shown. */
  @Deprecated
  public void setRadarImageName(String name) {
    radarImageName = name;
  }
}
