package robocode;

/**
 * A robot steered by rates, which hold until they are changed. Positive is forwards, or clockwise.
 */
public class RateControlRobot extends TeamRobot {
  private double velocityRate;
  private double turnRate;
  private double gunRotationRate;
  private double radarRotationRate;

  public RateControlRobot() {}

  /** The speed that the robot aims for. */
  public double getVelocityRate() {
    return velocityRate;
  }

  /** Sets the speed to aim for, in units a turn. */
  public void setVelocityRate(double velocity) {
    velocityRate = velocity;
  }

  /** The body's rate in degrees a turn. */
  public double getTurnRate() {
    return Math.toDegrees(turnRate);
  }

  /** The body's rate in radians a turn. */
  public double getTurnRateRadians() {
    return turnRate;
  }

  /** Sets the body's rate in degrees a turn. */
  public void setTurnRate(double degrees) {
    turnRate = Math.toRadians(degrees);
  }

  /** Sets the body's rate in radians a turn. */
  public void setTurnRateRadians(double radians) {
    turnRate = radians;
  }

  /** The gun's rate in degrees a turn. */
  public double getGunRotationRate() {
    return Math.toDegrees(gunRotationRate);
  }

  /** The gun's rate in radians a turn. */
  public double getGunRotationRateRadians() {
    return gunRotationRate;
  }

  /** Sets the gun's rate in degrees a turn. */
  public void setGunRotationRate(double degrees) {
    gunRotationRate = Math.toRadians(degrees);
  }

  /** Sets the gun's rate in radians a turn. */
  public void setGunRotationRateRadians(double radians) {
    gunRotationRate = radians;
  }

  /** The radar's rate in degrees a turn. */
  public double getRadarRotationRate() {
    return Math.toDegrees(radarRotationRate);
  }

  /** The radar's rate in radians a turn. */
  public double getRadarRotationRateRadians() {
    return radarRotationRate;
  }

  /** Sets the radar's rate in degrees a turn. */
  public void setRadarRotationRate(double degrees) {
    radarRotationRate = Math.toRadians(degrees);
  }

  /** Sets the radar's rate in radians a turn. */
  public void setRadarRotationRateRadians(double radians) {
    radarRotationRate = radians;
  }

  /** Turns the rates into orders, and ends the turn. */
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
