package robocode;

/** A move of the pointer with a button down. Its AWT event goes to {@link Robot#onMouseDragged}. */
public final class MouseDraggedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public MouseDraggedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
