package bots;

import static robocode.util.Utils.getRandom;

import bots.parts.Duelist;
import bots.parts.Enemy;
import bots.parts.LinearGun;
import bots.parts.Steering;

/** Goes round the enemy at full speed, feeling for walls with a stick and sliding along them. */
public class WallSmoother extends Duelist {
  private double direction;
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
    double course = Steering.smooth(this, Steering.orbit(enemy, direction), direction, stick);
    Steering.driveAlong(this, course, 100);
  }
}
