package robocode;

/** The deprecated methods of {@link AdvancedRobot}. Extend that class, not this one. */
public class _AdvancedRobot extends Robot {
  _AdvancedRobot() {}

  /**
   * @deprecated Use {@link #getHeading}.
   */
  @Deprecated
  public double getHeadingDegrees() {
    return getHeading();
  }

  /**
   * @deprecated Use {@link #getGunHeading}.
   */
  @Deprecated
  public double getGunHeadingDegrees() {
    return getGunHeading();
  }

  /**
   * @deprecated Use {@link #getRadarHeading}.
   */
  @Deprecated
  public double getRadarHeadingDegrees() {
    return getRadarHeading();
  }

  /**
   * @deprecated Use {@link #turnLeft}.
   */
  @Deprecated
  public void turnLeftDegrees(double degrees) {
    turnLeft(degrees);
  }

  /**
   * @deprecated Use {@link #turnRight}.
   */
  @Deprecated
  public void turnRightDegrees(double degrees) {
    turnRight(degrees);
  }

  /**
   * @deprecated Use {@link #turnGunLeft}.
   */
  @Deprecated
  public void turnGunLeftDegrees(double degrees) {
    turnGunLeft(degrees);
  }

  /**
   * @deprecated Use {@link #turnGunRight}.
   */
  @Deprecated
  public void turnGunRightDegrees(double degrees) {
    turnGunRight(degrees);
  }

  /**
   * @deprecated Use {@link #turnRadarLeft}.
   */
  @Deprecated
  public void turnRadarLeftDegrees(double degrees) {
    turnRadarLeft(degrees);
  }

  /**
   * @deprecated Use {@link #turnRadarRight}.
   */
  @Deprecated
  public void turnRadarRightDegrees(double degrees) {
    turnRadarRight(degrees);
  }

  /**
   * @deprecated Use {@link AdvancedRobot#setTurnLeft}.
   */
  @Deprecated
  public void setTurnLeftDegrees(double degrees) {
    advancedPeer().setTurnBody(-Math.toRadians(degrees));
  }

  /**
   * @deprecated Use {@link AdvancedRobot#setTurnRight}.
   */
  @Deprecated
  public void setTurnRightDegrees(double degrees) {
    advancedPeer().setTurnBody(Math.toRadians(degrees));
  }

  /**
   * @deprecated Use {@link AdvancedRobot#setTurnGunLeft}.
   */
  @Deprecated
  public void setTurnGunLeftDegrees(double degrees) {
    advancedPeer().setTurnGun(-Math.toRadians(degrees));
  }

  /**
   * @deprecated Use {@link AdvancedRobot#setTurnGunRight}.
   */
  @Deprecated
  public void setTurnGunRightDegrees(double degrees) {
    advancedPeer().setTurnGun(Math.toRadians(degrees));
  }

  /**
   * @deprecated Use {@link AdvancedRobot#setTurnRadarLeft}.
   */
  @Deprecated
  public void setTurnRadarLeftDegrees(double degrees) {
    advancedPeer().setTurnRadar(-Math.toRadians(degrees));
  }

  /**
   * @deprecated Use {@link AdvancedRobot#setTurnRadarRight}.
   */
  @Deprecated
  public void setTurnRadarRightDegrees(double degrees) {
    advancedPeer().setTurnRadar(Math.toRadians(degrees));
  }

  /**
   * @deprecated Use {@link AdvancedRobot#execute}.
   */
  @Deprecated
  public void endTurn() {
    basicPeer().execute();
  }

  /**
   * Always 0.
   *
   * @deprecated It has no use.
   */
  @Deprecated
  public int getWaitCount() {
    return countedZero();
  }

  /**
   * Always 0.
   *
   * @deprecated It has no use.
   */
  @Deprecated
  public int getMaxWaitCount() {
    return countedZero();
  }

  private int countedZero() {
    if (peer != null) {
      peer.getCall();
    }
    return 0;
  }
}
