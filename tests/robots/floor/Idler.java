package floor;

import robocode.AdvancedRobot;

/** Asks for every turn and does nothing in it, so that a benchmark can time the bare hand-off. */
public class Idler extends AdvancedRobot {
  @Override
  public void run() {
    while (true) {
      execute();
    }
  }
}
