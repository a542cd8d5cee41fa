package faulty;

import java.awt.Graphics2D;
import robocode.AdvancedRobot;
import robocode.StatusEvent;

/** Throws from a handler on three turns of each round, and whenever it paints. */
public class Fumbler extends AdvancedRobot {
  private String missing;

  @Override
  public void onStatus(StatusEvent event) {
    if (event.getTime() >= 4 && event.getTime() <= 6) {
      out.println(missing.length());
    }
  }

  @Override
  public void onPaint(Graphics2D graphics) {
    throw new IllegalStateException();
  }
}
