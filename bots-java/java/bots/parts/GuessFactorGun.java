package bots.parts;

import static robocode.util.Utils.normalRelativeAngle;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import robocode.AdvancedRobot;
import robocode.Rules;

/**
 * Aims at the guess factor at which the enemy has most often been.
 *
 * <p>A guess factor is an angle from the enemy's bearing, as a share of the furthest that it can
 * get before the bullet arrives: 1 is full speed ahead, and -1 full speed back.
 */
public final class GuessFactorGun implements Gun {
  /** The bin of guess factor 0, straight at the enemy. The bins run from -1 to 1. */
  private static final int MIDDLE = 15;

  private static final int BINS = 2 * MIDDLE + 1;

  /** The number of sideways speeds that are counted apart: standing, slow and fast. */
  private static final int SEGMENTS = 3;

  /** How often the enemy was in each bin. It is static, so that it lasts from round to round. */
  private static final int[][] visits = new int[SEGMENTS][BINS];

  private final List<Wave> waves = new ArrayList<>();

  /** 1 if the enemy last went clockwise round us, or else -1. */
  private double direction = 1;

  /** The growing circle formed by every bullet that we could have fired in one turn. */
  private static final class Wave {
    Point2D origin;
    long firedAt;
    double speed;
    double bearing;

    /** The angle from one bin to the next, with the sign of the enemy's direction. */
    double binAngle;

    int[] visits;
  }

  @Override
  public double aim(AdvancedRobot robot, Enemy enemy, double power) {
    learn(robot, enemy);
    double sideways = enemy.velocity * Math.sin(enemy.heading - enemy.bearing);
    if (sideways != 0) {
      direction = Math.signum(sideways);
    }
    Wave wave = new Wave();
    wave.origin = Geometry.position(robot);
    wave.firedAt = robot.getTime();
    wave.speed = Rules.getBulletSpeed(power);
    wave.bearing = enemy.bearing;
    wave.binAngle = direction * Math.asin(Rules.MAX_VELOCITY / wave.speed) / MIDDLE;
    wave.visits = visits[Math.abs(sideways) > 6 ? 2 : Math.abs(sideways) > 1 ? 1 : 0];
    waves.add(wave);

    int best = MIDDLE;
    for (int bin = 0; bin < BINS; bin++) {
      if (wave.visits[bin] > wave.visits[best]) {
        best = bin;
      }
    }
    return wave.bearing + (best - MIDDLE) * wave.binAngle;
  }

  /** Counts where the enemy is on each wave that has reached it. */
  private void learn(AdvancedRobot robot, Enemy enemy) {
    for (Iterator<Wave> flying = waves.iterator(); flying.hasNext(); ) {
      Wave wave = flying.next();
      double radius = wave.speed * (robot.getTime() - wave.firedAt);
      if (radius >= wave.origin.distance(enemy.position)) {
        double angle =
            normalRelativeAngle(Geometry.bearing(wave.origin, enemy.position) - wave.bearing);
        int bin = (int) (MIDDLE + angle / wave.binAngle + 0.5);
        wave.visits[Math.max(0, Math.min(bin, BINS - 1))]++;
        flying.remove();
      }
    }
  }
}
