package repeat;

import robocode.Robot;

/** Throws often enough to be optimised, and prints how many of its exceptions had no message. */
public class Catcher extends Robot {
  private final int[] few = new int[1];

  @Override
  public void run() {
    int blank = 0;
    for (int at = 0; at < 50_000_000; at++) {
      blank += isBlank(at % 500 == 0 ? 1 : 0) ? 1 : 0;
    }
    out.println("blank " + blank);
  }

  private boolean isBlank(int index) {
    try {
      return few[index] != 0;
    } catch (ArrayIndexOutOfBoundsException e) {
      return !e.toString().contains("Index 1");
    }
  }
}
