package bots;

import bots.parts.BurstMover;
import bots.parts.Enemy;
import robocode.Rules;

/** Stops just as the enemy is about to fire, and goes as soon as it has. */
public class TimedStopAndGo extends BurstMover {
  /** The turns that it takes to get out of a bullet's way from a standstill. */
  private static final double TURNS_TO_DODGE = 8;

  /** The most turns to stand and wait for an enemy that holds its fire. */
  private static final double MAX_WAIT_TURNS = 15;

  private boolean moving = true;

  @Override
  protected void steer(Enemy enemy) {
    double turnsToShot = enemy.gunColdAt - getTime();
    // The enemy takes aim one turn before it fires, and must see us standing by then.
    double turnsToStop = Math.abs(getVelocity()) / Rules.DECELERATION + 2;
    double flightTime = enemy.distance / Rules.getBulletSpeed(enemy.bulletPower);
    boolean shotIsDue = turnsToShot > -MAX_WAIT_TURNS && turnsToShot <= turnsToStop;
    boolean stop = shotIsDue && flightTime > TURNS_TO_DODGE && (!moving || mayStop());
    moving = !stop;
    goRound(enemy, moving);
  }
}
