package show;

import robocode.AdvancedRobot;

/** Throws in turn 20 of the second round. */
public class Thrower extends AdvancedRobot {
  @Override
  public void run() {
    while (getRoundNum() != 1 || getTime() < 20) {
      execute();
    }
    throw new IllegalStateException("<b>Oops");
  }
}
