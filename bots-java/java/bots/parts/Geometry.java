package bots.parts;

import java.awt.geom.Point2D;
import robocode.Robot;

/** Points and directions on the field. Angles are in radians, clockwise from north. */
public final class Geometry {
  private Geometry() {}

  public static Point2D position(Robot robot) {
    return new Point2D.Double(robot.getX(), robot.getY());
  }

  /** The point that lies {@code length} away in a direction. */
  public static Point2D project(Point2D from, double direction, double length) {
    return new Point2D.Double(
        from.getX() + Math.sin(direction) * length, from.getY() + Math.cos(direction) * length);
  }

  /** The direction from one point to another. */
  public static double bearing(Point2D from, Point2D to) {
    return Math.atan2(to.getX() - from.getX(), to.getY() - from.getY());
  }

  /** How far a point is from the nearest wall. It is negative outside the field. */
  public static double wallDistance(Robot robot, Point2D point) {
    return Math.min(
        Math.min(point.getX(), robot.getBattleFieldWidth() - point.getX()),
        Math.min(point.getY(), robot.getBattleFieldHeight() - point.getY()));
  }
}
