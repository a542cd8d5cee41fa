package robocode;

/** A turn of the mouse wheel. Its AWT event goes to {@link Robot#onMouseWheelMoved}. */
public final class MouseWheelMovedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public MouseWheelMovedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
