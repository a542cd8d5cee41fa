package bots.parts;

import static bots.parts.Steering.isClear;
import static bots.parts.Steering.orbit;

/** What the two kinds of Stop and Go share. */
public abstract class BurstMover extends Duelist {
  /** It never stands within 100 of a wall, and it rolls for 12 while it brakes. */
  private static final double STOPPING_ROOM = 112;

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

  /** Stays square to the enemy and turns back at a wall. */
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
