package bots.parts;

import robocode.AdvancedRobot;
import robocode.Rules;

/** Aims at where the enemy will be if it keeps its velocity and heading. */
public final class LinearGun implements Gun {
  @Override
  public double aim(AdvancedRobot robot, Enemy enemy, double power) {
    // To meet it, the bullet must cross the line of sight as fast as the enemy does.
    double sideways = enemy.velocity * Math.sin(enemy.heading - enemy.bearing);
    return enemy.bearing + Math.asin(sideways / Rules.getBulletSpeed(power));
  }
}
