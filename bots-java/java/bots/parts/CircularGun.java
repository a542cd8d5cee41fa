package bots.parts;

import java.awt.geom.Point2D;
import robocode.AdvancedRobot;
import robocode.Rules;

/** Aims at where the enemy will be if it keeps its velocity and rate of turn, up to a wall. */
public final class CircularGun implements Gun {
  @Override
  public double aim(AdvancedRobot robot, Enemy enemy, double power) {
    Point2D here = Geometry.position(robot);
    Point2D position = enemy.position;
    double heading = enemy.heading;
    for (double flown = 0; flown < here.distance(position); flown += Rules.getBulletSpeed(power)) {
      heading += enemy.turnRate;
      Point2D next = Geometry.project(position, heading, enemy.velocity);
      if (Geometry.wallDistance(robot, next) < Steering.WALL_MARGIN) {
        break;
      }
      position = next;
    }
    return Geometry.bearing(here, position);
  }
}
