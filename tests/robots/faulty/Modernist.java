package faulty;

import robocode.Robot;

/** Meets the error that a call to a newer Java gives, and plays on. */
public class Modernist extends Robot {
  @Override
  public void run() {
    try {
      throw new NoSuchMethodError("java.lang.Math.newer()");
    } catch (LinkageError e) {
      ahead(100);
    }
  }
}
