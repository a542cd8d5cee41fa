package robocode;

import tankard.runtime.Physics;

/** The constants and formulas of the game. Distances are in pixels, and time is in turns. */
public final class Rules {

  /** The speed that a robot can gain in one turn: 1 pixel a turn. */
  public static final double ACCELERATION = Physics.ACCELERATION;

  /** The speed that a robot can lose in one turn by braking: 2 pixels a turn. */
  public static final double DECELERATION = Physics.DECELERATION;

  /** A robot's top speed, forwards or backwards: 8 pixels a turn. */
  public static final double MAX_VELOCITY = Physics.MAX_VELOCITY;

  /** How far the radar sees: 1,200 pixels. */
  public static final double RADAR_SCAN_RADIUS = Physics.RADAR_SCAN_RADIUS;

  /** The power of the weakest shot: 0.1. A robot with less energy fires what it has. */
  public static final double MIN_BULLET_POWER = Physics.MIN_BULLET_POWER;

  /** The power of the strongest shot: 3. */
  public static final double MAX_BULLET_POWER = Physics.MAX_BULLET_POWER;

  /** How fast the body can turn at a standstill: 10 degrees a turn. See {@link #getTurnRate}. */
  public static final double MAX_TURN_RATE = Physics.MAX_TURN_RATE;

  /** The same as {@link #MAX_TURN_RATE}, in radians a turn. */
  public static final double MAX_TURN_RATE_RADIANS = Math.toRadians(MAX_TURN_RATE);

  /** How fast the gun can turn on the body: 20 degrees a turn. */
  public static final double GUN_TURN_RATE = Physics.GUN_TURN_RATE;

  /** The same as {@link #GUN_TURN_RATE}, in radians a turn. */
  public static final double GUN_TURN_RATE_RADIANS = Math.toRadians(GUN_TURN_RATE);

  /** How fast the radar can turn on the gun: 45 degrees a turn. */
  public static final double RADAR_TURN_RATE = Physics.RADAR_TURN_RATE;

  /** The same as {@link #RADAR_TURN_RATE}, in radians a turn. */
  public static final double RADAR_TURN_RATE_RADIANS = Math.toRadians(RADAR_TURN_RATE);

  /** The energy that each of two robots loses when they collide: 0.6. */
  public static final double ROBOT_HIT_DAMAGE = Physics.ROBOT_HIT_DAMAGE;

  /** The points that a robot scores each time that it rams an enemy: 1.2. */
  public static final double ROBOT_HIT_BONUS = ROBOT_HIT_DAMAGE * 2;

  private Rules() {}

  /** How fast the body can turn at this velocity, in degrees a turn: 10 at rest, 4 at top speed. */
  public static double getTurnRate(double velocity) {
    return MAX_TURN_RATE - 0.75 * Math.abs(velocity);
  }

  /** The same as {@link #getTurnRate}, in radians a turn. */
  public static double getTurnRateRadians(double velocity) {
    return Math.toRadians(getTurnRate(velocity));
  }

  /**
   * The energy that an {@link AdvancedRobot} loses by hitting a wall at this velocity: none up to 2
   * pixels a turn, and 3 at top speed. Other robots lose none.
   */
  public static double getWallHitDamage(double velocity) {
    return Math.max(Math.abs(velocity) / 2 - 1, 0);
  }

  /** The energy that a bullet of this power takes from its victim: 4 at power 1, 16 at power 3. */
  public static double getBulletDamage(double power) {
    return power > 1 ? 4 * power + 2 * (power - 1) : 4 * power;
  }

  /** The energy that a robot gains when its bullet hits a robot: three times the power. */
  public static double getBulletHitBonus(double power) {
    return 3 * power;
  }

  /** A bullet's speed in pixels a turn: 19.7 at power 0.1, down to 11 at power 3. */
  public static double getBulletSpeed(double power) {
    return 20 - 3 * Math.min(Math.max(power, MIN_BULLET_POWER), MAX_BULLET_POWER);
  }

  /** The heat that a shot of this power adds to the gun: 1.2 at power 1, 1.6 at power 3. */
  public static double getGunHeat(double power) {
    return 1 + power / 5;
  }
}
