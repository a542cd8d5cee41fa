package robocode;

/** The robot is being watched, and may paint. */
public final class PaintEvent extends Event {
  private static final long serialVersionUID = 1L;

  public PaintEvent() {}
}
