package robocode;

/** A move of the pointer. Its AWT event goes to {@link Robot#onMouseMoved}. */
public final class MouseMovedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public MouseMovedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
