package robocode.robotinterfaces;

import java.awt.Graphics2D;

/** The handler in which a robot paints on the field, for debugging. */
public interface IPaintEvents {

  /**
   * Called in each turn while this robot's painting is on, in the viewer or with {@code --paint}.
   * Shapes and text are shown for one turn, and images are not shown.
   *
   * @param graphics a surface in the field's pixels, with (0, 0) at the bottom left
   */
  void onPaint(Graphics2D graphics);
}
