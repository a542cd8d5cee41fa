package robocode;

/** A click of a mouse button. Its AWT event goes to {@link Robot#onMouseClicked}. */
public final class MouseClickedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public MouseClickedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
