package robocode;

/**
 * The cue to paint, in each turn while the robot's painting is on. It leads to {@link
 * Robot#onPaint}.
 */
public final class PaintEvent extends Event {
  private static final long serialVersionUID = 1L;

  /** Creates the event. */
  public PaintEvent() {}
}
