package robocode;

import tankard.runtime.Physics;

/** The constants and formulas of the game. Distances are in units, and time is in turns. */
public final class Rules {

  /** The speed that a robot can gain in a turn. */
  public static final double ACCELERATION = Physics.ACCELERATION;

  /** The speed that a robot can lose in a turn. */
  public static final double DECELERATION = Physics.DECELERATION;

  /** The top speed of a robot. */
  public static final double MAX_VELOCITY = Physics.MAX_VELOCITY;

  /** How far the radar sees. */
  public static final double RADAR_SCAN_RADIUS = Physics.RADAR_SCAN_RADIUS;

  /** The weakest shot. */
  public static final double MIN_BULLET_POWER = Physics.MIN_BULLET_POWER;

  /** The strongest shot. */
  public static final double MAX_BULLET_POWER = Physics.MAX_BULLET_POWER;

  /** The most degrees that the body turns in a turn. */
  public static final double MAX_TURN_RATE = Physics.MAX_TURN_RATE;

  /** The same in radians. */
  public static final double MAX_TURN_RATE_RADIANS = Math.toRadians(MAX_TURN_RATE);

  /** The most degrees that the gun turns in a turn. */
  public static final double GUN_TURN_RATE = Physics.GUN_TURN_RATE;

  /** The same in radians. */
  public static final double GUN_TURN_RATE_RADIANS = Math.toRadians(GUN_TURN_RATE);

  /** The most degrees that the radar turns in a turn. */
  public static final double RADAR_TURN_RATE = Physics.RADAR_TURN_RATE;

  /** The same in radians. */
  public static final double RADAR_TURN_RATE_RADIANS = Math.toRadians(RADAR_TURN_RATE);

  /** The energy that each robot loses in a collision. */
  public static final double ROBOT_HIT_DAMAGE = Physics.ROBOT_HIT_DAMAGE;

  /** The points for ramming a robot. */
  public static final double ROBOT_HIT_BONUS = ROBOT_HIT_DAMAGE * 2;

  private Rules() {}

  /** The most degrees that the body turns in a turn at this speed. */
  public static double getTurnRate(double velocity) {
    return MAX_TURN_RATE - 0.75 * Math.abs(velocity);
  }

  /** As {@link #getTurnRate}, in radians. */
  public static double getTurnRateRadians(double velocity) {
    return Math.toRadians(getTurnRate(velocity));
  }

  /** The energy that an advanced robot loses by hitting a wall at this speed. */
  public static double getWallHitDamage(double velocity) {
    return Math.max(Math.abs(velocity) / 2 - 1, 0);
  }

  /** The energy that a bullet takes from its victim. */
  public static double getBulletDamage(double power) {
    return power > 1 ? 4 * power + 2 * (power - 1) : 4 * power;
  }

  /** The energy that a hit gives back to the robot that fired. */
  public static double getBulletHitBonus(double power) {
    return 3 * power;
  }

  /** The speed of a bullet. */
  public static double getBulletSpeed(double power) {
    return 20 - 3 * Math.min(Math.max(power, MIN_BULLET_POWER), MAX_BULLET_POWER);
  }

  /** The heat that a shot leaves in the gun. */
  public static double getGunHeat(double power) {
    return 1 + power / 5;
  }
}
