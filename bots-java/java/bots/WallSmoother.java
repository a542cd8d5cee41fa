package bots;

import static robocode.util.Utils.getRandom;

import bots.parts.Duelist;
import bots.parts.Enemy;
import bots.parts.LinearGun;
import bots.parts.Steering;
import robocode.Rules;

/** Goes round the enemy, and bends its course to slide along walls. */
public class WallSmoother extends Duelist {
  private static final double SHARP_TURN = Math.PI / 6;

  /** 1 to go clockwise round the enemy, or -1. */
  private double direction;

  /** How far ahead it looks for walls. */
  private double stick;

  public WallSmoother() {
    super(new LinearGun());
  }

  @Override
  protected void startRound() {
    direction = getRandom().nextBoolean() ? 1 : -1;
    stick = 120 + 30 * getRandom().nextDouble();
  }

  @Override
  protected void steer(Enemy enemy) {
    // An enemy that stands by a wall blocks the way round.
    if (hasRammed()) {
      direction = -direction;
    }
    double course = Steering.smooth(this, Steering.orbit(enemy, direction), direction, stick);
    Steering.driveAlong(this, course, 100);
    // At full speed it turns in a circle of radius 115, which is too wide for some corners.
    boolean isSharp = Math.abs(getTurnRemainingRadians()) > SHARP_TURN;
    setMaxVelocity(isSharp ? Rules.MAX_VELOCITY / 2 : Rules.MAX_VELOCITY);
  }
}
