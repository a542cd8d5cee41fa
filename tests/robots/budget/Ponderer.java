package budget;

import robocode.Robot;

/** Takes 100 ms to start each round, and is stuck in the next turn. */
public class Ponderer extends Robot {
  @Override
  public void run() {
    try {
      Thread.sleep(100);
      doNothing();
      Thread.sleep(Long.MAX_VALUE);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
