package odd;

import robocode.Robot;

/** Initialises the class odd.Case, which a test adds, and prints what comes of it. */
public class Starter extends Robot {
  @Override
  public void run() {
    try {
      Class.forName("odd.Case");
      out.println("ran");
    } catch (ClassNotFoundException | Error e) {
      out.println(e);
    }
  }
}
