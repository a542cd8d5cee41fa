package bots;

import static robocode.util.Utils.normalRelativeAngle;

import bots.parts.Duelist;
import bots.parts.Enemy;
import bots.parts.LinearGun;
import bots.parts.Steering;

/** Swings across the enemy's line of fire, reversing every 185 units or when something stops it. */
public class Oscillator extends Duelist {
  /** In turns, for the variants. They share no factor, so the pattern is slow to repeat. */
  static final double SHORT_PERIOD = 47, LONG_PERIOD = 113;

  private static final double PREFERRED_DISTANCE = 200;
  private static final double LEAN = Math.PI / 6;

  private boolean forwards;

  public Oscillator() {
    super(new LinearGun());
  }

  /** Drives square to the enemy, but for 30 degrees towards the preferred distance. */
  @Override
  protected void steer(Enemy enemy) {
    double length = lengthToDrive();
    boolean noseIn = (enemy.distance > PREFERRED_DISTANCE) == (length > 0);
    double course = Steering.orbit(enemy, 1) + (noseIn ? LEAN : -LEAN);
    setTurnRightRadians(normalRelativeAngle(course - getHeadingRadians()));
    setAhead(length);
  }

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
