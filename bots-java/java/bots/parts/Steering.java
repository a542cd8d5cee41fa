package bots.parts;

import static bots.parts.Geometry.position;
import static bots.parts.Geometry.project;
import static bots.parts.Geometry.wallDistance;
import static robocode.util.Utils.normalRelativeAngle;

import robocode.AdvancedRobot;

/** Driving round an enemy and along walls. */
public final class Steering {
  /** Half a tank: a centre that is nearer to a wall has hit it. */
  static final double WALL_MARGIN = 18;

  private static final double SMOOTHING_STEP = 0.05;

  /** Enough to go all the way round. */
  private static final int SMOOTHING_STEPS = 126;

  private Steering() {}

  /** The course square to the enemy. Direction 1 goes round it clockwise, and -1 the other way. */
  public static double orbit(Enemy enemy, double direction) {
    return enemy.bearing - direction * Math.PI / 2;
  }

  /** Whether a stick of this length, held out along the course, ends where a tank would fit. */
  public static boolean isClear(AdvancedRobot robot, double course, double stick) {
    return wallDistance(robot, project(position(robot), course, stick)) >= WALL_MARGIN;
  }

  /** Bends an orbit's course inwards until the stick is clear of the walls. */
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
