package bots.parts;

import robocode.AdvancedRobot;

/** Aims at where the enemy is. */
public final class HeadOnGun implements Gun {
  @Override
  public double aim(AdvancedRobot robot, Enemy enemy, double power) {
    return enemy.bearing;
  }
}
