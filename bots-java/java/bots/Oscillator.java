package bots;

import static robocode.util.Utils.normalRelativeAngle;

import bots.parts.Duelist;
import bots.parts.Enemy;
import bots.parts.LinearGun;
import bots.parts.Steering;

/** Swings across the enemy's line of fire, reversing every 185 units or when something stops it. */
public class Oscillator extends Duelist {
  /** The sines' periods in turns. They share no factor, so the pattern is slow to repeat. */
  static final double SHORT_PERIOD = 47, LONG_PERIOD = 113;

  private static final double PREFERRED_DISTANCE = 200;

  /** How far the course is angled in or out, to hold the preferred distance. */
  private static final double LEAN = Math.PI / 6;

  private boolean forwards;

  public Oscillator() {
    super(new LinearGun());
  }

  /** Drives across the enemy's line of fire, angled 30 degrees towards the preferred distance. */
  @Override
  protected void steer(Enemy enemy) {
    double length = lengthToDrive();
    boolean noseIn = (enemy.distance > PREFERRED_DISTANCE) == (length > 0);
    double course = Steering.orbit(enemy, 1) + (noseIn ? LEAN : -LEAN);
    setTurnRightRadians(normalRelativeAngle(course - getHeadingRadians()));
    setAhead(length);
  }

  /** The distance to order in this turn. Negative is backwards. */
  double lengthToDrive() {
    if (getDistanceRemaining() != 0) {
      return getDistanceRemaining();
    }
    forwards = !forwards;
    return forwards ? swingLength() : -swingLength();
  }

  double swingLength() {
    return 185;
  }

  final double sine(double period) {
    return Math.sin(2 * Math.PI * getTime() / period);
  }
}
