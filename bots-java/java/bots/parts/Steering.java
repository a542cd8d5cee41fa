package bots.parts;

import static bots.parts.Geometry.position;
import static bots.parts.Geometry.project;
import static bots.parts.Geometry.wallDistance;
import static robocode.util.Utils.normalRelativeAngle;

import robocode.AdvancedRobot;

/** Ways to drive round an enemy and along walls. Courses are in radians, clockwise from north. */
public final class Steering {
  /** The nearest that a robot's centre can be to a wall. */
  static final double WALL_MARGIN = 18;

  private static final double SMOOTHING_STEP = 0.05;

  /** The number of smoothing steps that make a full circle. */
  private static final int SMOOTHING_STEPS = 126;

  private Steering() {}

  /** The course at right angles to the enemy: clockwise round it for direction 1, or else -1. */
  public static double orbit(Enemy enemy, double direction) {
    return enemy.bearing - direction * Math.PI / 2;
  }

  /** Whether a robot would fit at the point {@code stick} units ahead along the course. */
  public static boolean isClear(AdvancedRobot robot, double course, double stick) {
    return wallDistance(robot, project(position(robot), course, stick)) >= WALL_MARGIN;
  }

  /** Bends an orbit's course inwards until the point {@code stick} units ahead is clear. */
  public static double smooth(AdvancedRobot robot, double course, double direction, double stick) {
    for (int step = 0; step < SMOOTHING_STEPS && !isClear(robot, course, stick); step++) {
      course += direction * SMOOTHING_STEP;
    }
    return course;
  }

  /** Drives along a course, forwards or backwards, whichever takes less turning. */
  public static void driveAlong(AdvancedRobot robot, double course, double length) {
    double turn = normalRelativeAngle(course - robot.getHeadingRadians());
    boolean backwards = Math.abs(turn) > Math.PI / 2;
    robot.setTurnRightRadians(backwards ? normalRelativeAngle(turn + Math.PI) : turn);
    robot.setAhead(backwards ? -length : length);
  }
}
