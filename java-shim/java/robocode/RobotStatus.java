package robocode;

import java.io.Serializable;

/**
 * A robot's state at the start of one turn. Each getter means what it does in {@link
 * AdvancedRobot}.
 */
public final class RobotStatus implements Serializable {
  private static final long serialVersionUID = 1L;

  private final double energy;
  private final double x;
  private final double y;
  private final double bodyHeading;
  private final double gunHeading;
  private final double radarHeading;
  private final double velocity;
  private final double bodyTurnRemaining;
  private final double radarTurnRemaining;
  private final double gunTurnRemaining;
  private final double distanceRemaining;
  private final double gunHeat;
  private final int others;
  private final int numSentries;
  private final int roundNum;
  private final int numRounds;
  private final long time;

  RobotStatus(
      double energy,
      double x,
      double y,
      double bodyHeading,
      double gunHeading,
      double radarHeading,
      double velocity,
      double bodyTurnRemaining,
      double radarTurnRemaining,
      double gunTurnRemaining,
      double distanceRemaining,
      double gunHeat,
      int others,
      int numSentries,
      int roundNum,
      int numRounds,
      long time) {
    this.energy = energy;
    this.x = x;
    this.y = y;
    this.bodyHeading = bodyHeading;
    this.gunHeading = gunHeading;
    this.radarHeading = radarHeading;
    this.velocity = velocity;
    this.bodyTurnRemaining = bodyTurnRemaining;
    this.radarTurnRemaining = radarTurnRemaining;
    this.gunTurnRemaining = gunTurnRemaining;
    this.distanceRemaining = distanceRemaining;
    this.gunHeat = gunHeat;
    this.others = others;
    this.numSentries = numSentries;
    this.roundNum = roundNum;
    this.numRounds = numRounds;
    this.time = time;
  }

  public double getEnergy() {
    return energy;
  }

  public double getX() {
    return x;
  }

  public double getY() {
    return y;
  }

  public double getVelocity() {
    return velocity;
  }

  public double getDistanceRemaining() {
    return distanceRemaining;
  }

  public double getGunHeat() {
    return gunHeat;
  }

  public int getOthers() {
    return others;
  }

  public int getNumSentries() {
    return numSentries;
  }

  public int getRoundNum() {
    return roundNum;
  }

  public int getNumRounds() {
    return numRounds;
  }

  public long getTime() {
    return time;
  }

  public double getHeading() {
    return Math.toDegrees(bodyHeading);
  }

  public double getHeadingRadians() {
    return bodyHeading;
  }

  public double getGunHeading() {
    return Math.toDegrees(gunHeading);
  }

  public double getGunHeadingRadians() {
    return gunHeading;
  }

  public double getRadarHeading() {
    return Math.toDegrees(radarHeading);
  }

  public double getRadarHeadingRadians() {
    return radarHeading;
  }

  public double getTurnRemaining() {
    return Math.toDegrees(bodyTurnRemaining);
  }

  public double getTurnRemainingRadians() {
    return bodyTurnRemaining;
  }

  public double getGunTurnRemaining() {
    return Math.toDegrees(gunTurnRemaining);
  }

  public double getGunTurnRemainingRadians() {
    return gunTurnRemaining;
  }

  public double getRadarTurnRemaining() {
    return Math.toDegrees(radarTurnRemaining);
  }

  public double getRadarTurnRemainingRadians() {
    return radarTurnRemaining;
  }
}
