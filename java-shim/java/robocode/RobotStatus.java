package robocode;

import java.io.Serializable;

/**
 * A robot's state at the start of one turn, from {@link StatusEvent#getStatus}. It never changes,
 * so it can be kept and compared with a later one.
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

  /** The robot's energy. */
  public double getEnergy() {
    return energy;
  }

  /** The distance of the robot's centre from the left wall, in pixels. */
  public double getX() {
    return x;
  }

  /** The distance of the robot's centre from the bottom wall, in pixels. */
  public double getY() {
    return y;
  }

  /** The velocity in pixels a turn, from -8 (backwards) to 8 (forwards). */
  public double getVelocity() {
    return velocity;
  }

  /** How many pixels the robot has yet to drive; negative is backwards. */
  public double getDistanceRemaining() {
    return distanceRemaining;
  }

  /** The gun's heat. The gun fires only at 0. */
  public double getGunHeat() {
    return gunHeat;
  }

  /** How many other robots are alive. Teammates count, and border sentries do not. */
  public int getOthers() {
    return others;
  }

  /** How many {@link BorderSentry} robots are alive. */
  public int getNumSentries() {
    return numSentries;
  }

  /** The number of the round, counted from 0. */
  public int getRoundNum() {
    return roundNum;
  }

  /** How many rounds the battle has. */
  public int getNumRounds() {
    return numRounds;
  }

  /** The number of the turn, which starts at 0 in each round. */
  public long getTime() {
    return time;
  }

  /** Where the body points, in degrees clockwise from north. */
  public double getHeading() {
    return Math.toDegrees(bodyHeading);
  }

  /** Where the body points, in radians clockwise from north. */
  public double getHeadingRadians() {
    return bodyHeading;
  }

  /** Where the gun points, in degrees clockwise from north. */
  public double getGunHeading() {
    return Math.toDegrees(gunHeading);
  }

  /** Where the gun points, in radians clockwise from north. */
  public double getGunHeadingRadians() {
    return gunHeading;
  }

  /** Where the radar points, in degrees clockwise from north. */
  public double getRadarHeading() {
    return Math.toDegrees(radarHeading);
  }

  /** Where the radar points, in radians clockwise from north. */
  public double getRadarHeadingRadians() {
    return radarHeading;
  }

  /** How many degrees the body has yet to turn; positive is clockwise. */
  public double getTurnRemaining() {
    return Math.toDegrees(bodyTurnRemaining);
  }

  /** How many radians the body has yet to turn; positive is clockwise. */
  public double getTurnRemainingRadians() {
    return bodyTurnRemaining;
  }

  /** How many degrees the gun has yet to turn; positive is clockwise. */
  public double getGunTurnRemaining() {
    return Math.toDegrees(gunTurnRemaining);
  }

  /** How many radians the gun has yet to turn; positive is clockwise. */
  public double getGunTurnRemainingRadians() {
    return gunTurnRemaining;
  }

  /** How many degrees the radar has yet to turn; positive is clockwise. */
  public double getRadarTurnRemaining() {
    return Math.toDegrees(radarTurnRemaining);
  }

  /** How many radians the radar has yet to turn; positive is clockwise. */
  public double getRadarTurnRemainingRadians() {
    return radarTurnRemaining;
  }
}
