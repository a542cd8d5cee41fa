package repeat;

import robocode.Robot;

/** Ends a loop by running off its array, as small robots do to save bytes. */
public class Skipper extends Robot {
  private final int[] counts = new int[8];

  @Override
  public void run() {
    try {
      for (int at = 0; true; at++) {
        counts[at]++;
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      e.printStackTrace();
      ahead(counts[0]);
    }
  }
}
