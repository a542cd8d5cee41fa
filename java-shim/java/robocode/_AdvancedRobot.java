package robocode;

/** The names from before 2002 that old advanced robots still use. */
public class _AdvancedRobot extends Robot {
  _AdvancedRobot() {}

  /** Use {@link #getHeading}. */
  @Deprecated
  public double getHeadingDegrees() {
    return getHeading();
  }

  /** Use {@link #getGunHeading}. */
  @Deprecated
  public double getGunHeadingDegrees() {
    return getGunHeading();
  }

  /** Use {@link #getRadarHeading}. */
  @Deprecated
  public double getRadarHeadingDegrees() {
    return getRadarHeading();
  }

  /** Use {@link #turnLeft}. */
  @Deprecated
  public void turnLeftDegrees(double degrees) {
    turnLeft(degrees);
  }

  /** Use {@link #turnRight}. */
  @Deprecated
  public void turnRightDegrees(double degrees) {
    turnRight(degrees);
  }

  /** Use {@link #turnGunLeft}. */
  @Deprecated
  public void turnGunLeftDegrees(double degrees) {
    turnGunLeft(degrees);
  }

  /** Use {@link #turnGunRight}. */
  @Deprecated
  public void turnGunRightDegrees(double degrees) {
    turnGunRight(degrees);
  }

  /** Use {@link #turnRadarLeft}. */
  @Deprecated
  public void turnRadarLeftDegrees(double degrees) {
    turnRadarLeft(degrees);
  }

  /** Use {@link #turnRadarRight}. */
  @Deprecated
  public void turnRadarRightDegrees(double degrees) {
    turnRadarRight(degrees);
  }

  /** Use {@link AdvancedRobot#setTurnLeft}. */
  @Deprecated
  public void setTurnLeftDegrees(double degrees) {
    advancedPeer().setTurnBody(-Math.toRadians(degrees));
  }

  /** Use {@link AdvancedRobot#setTurnRight}. */
  @Deprecated
  public void setTurnRightDegrees(double degrees) {
    advancedPeer().setTurnBody(Math.toRadians(degrees));
  }

  /** Use {@link AdvancedRobot#setTurnGunLeft}. */
  @Deprecated
  public void setTurnGunLeftDegrees(double degrees) {
    advancedPeer().setTurnGun(-Math.toRadians(degrees));
  }

  /** Use {@link AdvancedRobot#setTurnGunRight}. */
  @Deprecated
  public void setTurnGunRightDegrees(double degrees) {
    advancedPeer().setTurnGun(Math.toRadians(degrees));
  }

  /** Use {@link AdvancedRobot#setTurnRadarLeft}. */
  @Deprecated
  public void setTurnRadarLeftDegrees(double degrees) {
    advancedPeer().setTurnRadar(-Math.toRadians(degrees));
  }

  /** Use {@link AdvancedRobot#setTurnRadarRight}. */
  @Deprecated
  public void setTurnRadarRightDegrees(double degrees) {
    advancedPeer().setTurnRadar(Math.toRadians(degrees));
  }

  /** Use {@link AdvancedRobot#execute}. */
  @Deprecated
  public void endTurn() {
    basicPeer().execute();
  }

  /** Always 0. */
  @Deprecated
  public int getWaitCount() {
    return countedZero();
  }

  /** Always 0. */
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
