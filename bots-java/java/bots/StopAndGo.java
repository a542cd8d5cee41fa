package bots;

import static robocode.util.Utils.getRandom;

import bots.parts.BurstMover;
import bots.parts.Enemy;

/**
 * Goes for 15 to 30 turns and stops for 5 to 15. When hit, it reverses, and switches between going
 * and standing.
 */
public class StopAndGo extends BurstMover {
  private boolean moving;
  private int turnsLeft;

  @Override
  protected void steer(Enemy enemy) {
    boolean reverse = wasHit();
    boolean timeToChange = wasHit() || turnsLeft <= 0;
    if (timeToChange && !moving) {
      moving = true;
      turnsLeft = 15 + getRandom().nextInt(16);
    } else if (timeToChange && mayStop()) {
      moving = false;
      turnsLeft = 5 + getRandom().nextInt(11);
      reverse |= getRandom().nextDouble() < 0.3;
    }
    turnsLeft--;
    if (reverse) {
      reverse();
    }
    goRound(enemy, moving);
  }
}
