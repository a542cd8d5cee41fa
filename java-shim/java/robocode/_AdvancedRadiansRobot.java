package robocode;

/** The methods of {@link AdvancedRobot} that work in radians. Extend that class, not this one. */
public class _AdvancedRadiansRobot extends _AdvancedRobot {
  _AdvancedRadiansRobot() {}

  /** Where the body points, in radians clockwise from north, from 0 up to 2 pi. */
  public double getHeadingRadians() {
    return basicPeer().getBodyHeading();
  }

  /** Where the gun points, in radians clockwise from north, from 0 up to 2 pi. */
  public double getGunHeadingRadians() {
    return basicPeer().getGunHeading();
  }

  /** Where the radar points, in radians clockwise from north, from 0 up to 2 pi. */
  public double getRadarHeadingRadians() {
    return basicPeer().getRadarHeading();
  }

  /** How many radians the body has yet to turn; positive is clockwise. */
  public double getTurnRemainingRadians() {
    return basicPeer().getBodyTurnRemaining();
  }

  /** How many radians the gun has yet to turn; positive is clockwise. */
  public double getGunTurnRemainingRadians() {
    return basicPeer().getGunTurnRemaining();
  }

  /** How many radians the radar has yet to turn; positive is clockwise. */
  public double getRadarTurnRemainingRadians() {
    return basicPeer().getRadarTurnRemaining();
  }

  /** Turns the body anticlockwise by this many radians. Blocks until that is done. */
  public void turnLeftRadians(double radians) {
    basicPeer().turnBody(-radians);
  }

  /** Turns the body clockwise by this many radians. Blocks until that is done. */
  public void turnRightRadians(double radians) {
    basicPeer().turnBody(radians);
  }

  /** Turns the gun anticlockwise by this many radians. Blocks until that is done. */
  public void turnGunLeftRadians(double radians) {
    basicPeer().turnGun(-radians);
  }

  /** Turns the gun clockwise by this many radians. Blocks until that is done. */
  public void turnGunRightRadians(double radians) {
    basicPeer().turnGun(radians);
  }

  /** Turns the radar anticlockwise by this many radians. Blocks until that is done. */
  public void turnRadarLeftRadians(double radians) {
    standardPeer().turnRadar(-radians);
  }

  /** Turns the radar clockwise by this many radians. Blocks until that is done. */
  public void turnRadarRightRadians(double radians) {
    standardPeer().turnRadar(radians);
  }

  /** Starts turning the body anticlockwise by this many radians. Does not block. */
  public void setTurnLeftRadians(double radians) {
    advancedPeer().setTurnBody(-radians);
  }

  /** Starts turning the body clockwise by this many radians. Does not block. */
  public void setTurnRightRadians(double radians) {
    advancedPeer().setTurnBody(radians);
  }

  /** Starts turning the gun anticlockwise by this many radians. Does not block. */
  public void setTurnGunLeftRadians(double radians) {
    advancedPeer().setTurnGun(-radians);
  }

  /** Starts turning the gun clockwise by this many radians. Does not block. */
  public void setTurnGunRightRadians(double radians) {
    advancedPeer().setTurnGun(radians);
  }

  /** Starts turning the radar anticlockwise by this many radians. Does not block. */
  public void setTurnRadarLeftRadians(double radians) {
    advancedPeer().setTurnRadar(-radians);
  }

  /** Starts turning the radar clockwise by this many radians. Does not block. */
  public void setTurnRadarRightRadians(double radians) {
    advancedPeer().setTurnRadar(radians);
  }
}
