package budget;

import robocode.Robot;

/** Goes over budget in another way in each round. Sleeping uses most of the first, to save time. */
public class Looper extends Robot {
  private long count;

  @Override
  public void run() {
    try {
      out.println("round " + getRoundNum());
      Thread.sleep(getRoundNum() == 0 ? 799 : 0);
      switch (getRoundNum()) {
        case 0 -> loop();
        case 1 -> recurse(60);
        case 2 -> Thread.sleep(9);
        case 3 -> loopUnderLock();
        case 4 -> System.exit(3);
        case 5 -> loopAndCatch();
        case 6 -> Thread.sleep(9);
        default -> out.println("well behaved");
      }
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private void loop() {
    while (true) {
      count++;
    }
  }

  private int recurse(int depth) {
    return depth == 0 ? 1 : recurse(depth - 1) + recurse(depth - 1);
  }

  private void loopUnderLock() {
    synchronized (this) {
      while (true) {
        count++;
      }
    }
  }

  private void loopAndCatch() {
    while (true) {
      try {
        while (true) {
          try {
            loop();
          } catch (Throwable e) {
            count++;
          }
        }
      } catch (Throwable e) {
        count++;
      }
    }
  }
}
