package bots;

import static robocode.util.Utils.getRandom;

import bots.parts.Duelist;
import bots.parts.Enemy;
import bots.parts.Geometry;
import bots.parts.LinearGun;
import bots.parts.Steering;
import java.awt.geom.Point2D;
import robocode.Rules;

/** Drives to a random point that it can reach before a bullet does, at a random top speed. */
public class RandomMovement extends Duelist {
  /** The least distance from a destination to a wall. */
  private static final double WALL_ROOM = 50;

  /** The distance at which a destination counts as reached. */
  private static final double NEAR_ENOUGH = 20;

  private static final int TRIES = 50;
  private static final double MAX_SLANT = Math.PI / 3;

  private Point2D destination;
  private double giveUpAt;
  private long newSpeedAt;

  public RandomMovement() {
    super(new LinearGun());
  }

  @Override
  protected void steer(Enemy enemy) {
    if (getTime() >= newSpeedAt) {
      newSpeedAt = getTime() + 5 + getRandom().nextInt(16);
      // Four draws in ten are over the limit, so it is often at full speed.
      setMaxVelocity(Math.min(2 + 10 * getRandom().nextDouble(), Rules.MAX_VELOCITY));
    }
    Point2D here = Geometry.position(this);
    if (getTime() >= giveUpAt || here.distance(destination) < NEAR_ENOUGH) {
      double flightTime = enemy.distance / Rules.getBulletSpeed(enemy.bulletPower);
      destination = pickDestination(here, enemy, flightTime);
      giveUpAt = getTime() + flightTime;
    }
    Steering.driveAlong(this, Geometry.bearing(here, destination), here.distance(destination));
  }

  /**
   * A random point that is clear of the walls, and that we can reach before a bullet does. If none
   * is found, the field's centre.
   */
  private Point2D pickDestination(Point2D here, Enemy enemy, double flightTime) {
    for (int attempt = 0; attempt < TRIES; attempt++) {
      double direction = getRandom().nextBoolean() ? 1 : -1;
      // At most 60 degrees from square, so never straight at the enemy or away from it.
      double slant = (2 * getRandom().nextDouble() - 1) * MAX_SLANT;
      double turns = flightTime * getRandom().nextDouble();
      double course = Steering.orbit(enemy, direction) + slant;
      Point2D point = Geometry.project(here, course, turns * Rules.MAX_VELOCITY);
      double bulletTurns = enemy.position.distance(point) / Rules.getBulletSpeed(enemy.bulletPower);
      if (turns <= bulletTurns && Geometry.wallDistance(this, point) >= WALL_ROOM) {
        return point;
      }
    }
    return new Point2D.Double(getBattleFieldWidth() / 2, getBattleFieldHeight() / 2);
  }
}
