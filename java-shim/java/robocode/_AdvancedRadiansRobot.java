package robocode;

/** The methods of {@link AdvancedRobot} that work in radians. */
public class _AdvancedRadiansRobot extends _AdvancedRobot {
  _AdvancedRadiansRobot() {}

  /** Where the body points, clockwise from north. */
  public double getHeadingRadians() {
    return basicPeer().getBodyHeading();
  }

  /** Where the gun points, clockwise from north. */
  public double getGunHeadingRadians() {
    return basicPeer().getGunHeading();
  }

  /** Where the radar points, clockwise from north. */
  public double getRadarHeadingRadians() {
    return basicPeer().getRadarHeading();
  }

  /** How far the body has yet to turn, clockwise. */
  public double getTurnRemainingRadians() {
    return basicPeer().getBodyTurnRemaining();
  }

  /** How far the gun has yet to turn, clockwise. */
  public double getGunTurnRemainingRadians() {
    return basicPeer().getGunTurnRemaining();
  }

  /** How far the radar has yet to turn, clockwise. */
  public double getRadarTurnRemainingRadians() {
    return basicPeer().getRadarTurnRemaining();
  }

  /** Turns the body anticlockwise, and returns when that is done. */
  public void turnLeftRadians(double radians) {
    basicPeer().turnBody(-radians);
  }

  /** Turns the body clockwise, and returns when that is done. */
  public void turnRightRadians(double radians) {
    basicPeer().turnBody(radians);
  }

  /** Turns the gun anticlockwise, and returns when that is done. */
  public void turnGunLeftRadians(double radians) {
    basicPeer().turnGun(-radians);
  }

  /** Turns the gun clockwise, and returns when that is done. */
  public void turnGunRightRadians(double radians) {
    basicPeer().turnGun(radians);
  }

  /** Turns the radar anticlockwise, and returns when that is done. */
  public void turnRadarLeftRadians(double radians) {
    standardPeer().turnRadar(-radians);
  }

  /** Turns the radar clockwise, and returns when that is done. */
  public void turnRadarRightRadians(double radians) {
    standardPeer().turnRadar(radians);
  }

  /** Orders the body to turn anticlockwise. */
  public void setTurnLeftRadians(double radians) {
    advancedPeer().setTurnBody(-radians);
  }

  /** Orders the body to turn clockwise. */
  public void setTurnRightRadians(double radians) {
    advancedPeer().setTurnBody(radians);
  }

  /** Orders the gun to turn anticlockwise. */
  public void setTurnGunLeftRadians(double radians) {
    advancedPeer().setTurnGun(-radians);
  }

  /** Orders the gun to turn clockwise. */
  public void setTurnGunRightRadians(double radians) {
    advancedPeer().setTurnGun(radians);
  }

  /** Orders the radar to turn anticlockwise. */
  public void setTurnRadarLeftRadians(double radians) {
    advancedPeer().setTurnRadar(-radians);
  }

  /** Orders the radar to turn clockwise. */
  public void setTurnRadarRightRadians(double radians) {
    advancedPeer().setTurnRadar(radians);
  }
}
