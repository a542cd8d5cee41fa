package robocode.robotinterfaces;

import java.awt.Graphics2D;

/** Debug painting. */
public interface IPaintEvents {

  /** Called in each turn while painting is on for this robot. */
  void onPaint(Graphics2D graphics);
}
