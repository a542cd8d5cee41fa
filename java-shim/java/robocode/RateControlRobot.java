package robocode;

/**
 * A robot that is steered by rates. Set how fast it should drive and turn, then call {@link
 * #execute} in a loop. Each rate starts at 0 and holds until it is changed. Positive is forwards,
 * or clockwise, and the limits in {@link Rules} still apply.
 */
public class RateControlRobot extends TeamRobot {
  private double velocityRate;
  private double turnRate;
  private double gunRotationRate;
  private double radarRotationRate;

  /** Creates the robot, with all its rates at 0. */
  public RateControlRobot() {}

  /** The velocity that was asked for, in pixels a turn. {@link #getVelocity} is the real one. */
  public double getVelocityRate() {
    return velocityRate;
  }

  /** Sets the velocity to reach and hold, from -8 (backwards) to 8 pixels a turn. */
  public void setVelocityRate(double velocity) {
    velocityRate = velocity;
  }

  /** The turn rate that was set for the body, in degrees a turn. */
  public double getTurnRate() {
    return Math.toDegrees(turnRate);
  }

  /** The turn rate that was set for the body, in radians a turn. */
  public double getTurnRateRadians() {
    return turnRate;
  }

  /** Sets how fast the body turns clockwise, from -10 to 10 degrees a turn. */
  public void setTurnRate(double degrees) {
    turnRate = Math.toRadians(degrees);
  }

  /** Sets how fast the body turns clockwise, in radians a turn. */
  public void setTurnRateRadians(double radians) {
    turnRate = radians;
  }

  /** The turn rate that was set for the gun, in degrees a turn. */
  public double getGunRotationRate() {
    return Math.toDegrees(gunRotationRate);
  }

  /** The turn rate that was set for the gun, in radians a turn. */
  public double getGunRotationRateRadians() {
    return gunRotationRate;
  }

  /** Sets how fast the gun turns clockwise, from -20 to 20 degrees a turn. */
  public void setGunRotationRate(double degrees) {
    gunRotationRate = Math.toRadians(degrees);
  }

  /** Sets how fast the gun turns clockwise, in radians a turn. */
  public void setGunRotationRateRadians(double radians) {
    gunRotationRate = radians;
  }

  /** The turn rate that was set for the radar, in degrees a turn. */
  public double getRadarRotationRate() {
    return Math.toDegrees(radarRotationRate);
  }

  /** The turn rate that was set for the radar, in radians a turn. */
  public double getRadarRotationRateRadians() {
    return radarRotationRate;
  }

  /** Sets how fast the radar turns clockwise, from -45 to 45 degrees a turn. */
  public void setRadarRotationRate(double degrees) {
    radarRotationRate = Math.toRadians(degrees);
  }

  /** Sets how fast the radar turns clockwise, in radians a turn. */
  public void setRadarRotationRateRadians(double radians) {
    radarRotationRate = radians;
  }

  /** Drives and turns at the rates, in place of any other such commands. Blocks for one turn. */
  @Override
  public void execute() {
    setMaxVelocity(velocityRate);
    if (velocityRate < 0) {
      setBack(Double.POSITIVE_INFINITY);
    } else {
      setAhead(velocityRate > 0 ? Double.POSITIVE_INFINITY : 0);
    }
    setTurnGunRightRadians(gunRotationRate);
    setTurnRadarRightRadians(radarRotationRate);
    setTurnRightRadians(turnRate);
    super.execute();
  }
}
