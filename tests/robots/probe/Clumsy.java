package probe;

import robocode.CustomEvent;
import robocode.Event;

/** Fails in a different place in each round, with commands set that it has not yet executed. */
public class Clumsy extends Witness {
  private static int births;

  public Clumsy() {
    if (++births == 6) {
      throw new IllegalStateException("in the constructor");
    }
  }

  @Override
  public void run() {
    coolGun();
    setTurnGunRight(100);
    setAhead(100);
    setFire(2);
    switch (getRoundNum()) {
      case 0 -> throw new IllegalStateException("in run");
      case 1 -> throw new AssertionError("an error in run");
      case 2 -> descend(1);
      default -> addCustomEvent(when("trap", 50, () -> getTime() == 40));
    }
  }

  private static int descend(int depth) {
    return depth == 0 ? 0 : descend(depth + 1) + 1;
  }

  @Override
  void react(Event event) {
    if (event instanceof CustomEvent && getRoundNum() == 4) {
      throw new AssertionError("an error in a handler");
    }
    throw new IllegalStateException("in a handler");
  }
}
