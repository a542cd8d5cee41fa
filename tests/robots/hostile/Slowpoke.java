package hostile;

import robocode.AdvancedRobot;
import robocode.SkippedTurnEvent;

/** Thinks for some milliseconds on the tenth turn of the first round. */
public class Slowpoke extends AdvancedRobot {
  static long thought = 1;

  @Override
  public void run() {
    while (true) {
      if (getRoundNum() == 0 && getTime() == 10) {
        for (int step = 0; step < 60_000_000; step++) {
          thought = thought * 31 + (thought >>> 7);
        }
      }
      execute();
    }
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent event) {
    out.println("missed " + event.getSkippedTurn());
  }
}
