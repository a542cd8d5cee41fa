package bots.parts;

import static bots.parts.Steering.isClear;
import static bots.parts.Steering.orbit;

/** The base of both kinds of Stop and Go: a robot that goes round the enemy or stands. */
public abstract class BurstMover extends Duelist {
  /** The least distance from a wall at which to brake: 100 to stand clear, and 12 to roll on. */
  private static final double STOPPING_ROOM = 112;

  /** How far ahead it looks for walls. */
  private static final double STICK = 60;

  private double direction = 1;

  protected BurstMover() {
    super(new LinearGun());
  }

  protected final boolean mayStop() {
    return Geometry.wallDistance(this, Geometry.position(this)) > STOPPING_ROOM;
  }

  protected final void reverse() {
    direction = -direction;
  }

  /** Steers round the enemy, and turns back at a wall. Unless moving, it only turns the body. */
  protected final void goRound(Enemy enemy, boolean moving) {
    if (!isClear(this, orbit(enemy, direction), STICK)
        && isClear(this, orbit(enemy, -direction), STICK)) {
      reverse();
    }
    // In a corner both ways are blocked, and it slides out.
    double course = Steering.smooth(this, orbit(enemy, direction), direction, STICK);
    Steering.driveAlong(this, course, moving ? 100 : 0);
  }
}
