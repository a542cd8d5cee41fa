package warm;

import robocode.Robot;

/** Plays the script, then prints what shows a difference in its draws or its counted work. */
public class Forgetter extends Robot {
  private static final double DRAWN = Math.random();

  @Override
  public void run() {
    try {
      Script.play(out);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
    out.println(DRAWN + " " + Math.random() + " " + System.nanoTime());
  }
}
