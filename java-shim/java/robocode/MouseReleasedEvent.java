package robocode;

/** The release of a mouse button. Its AWT event goes to {@link Robot#onMouseReleased}. */
public final class MouseReleasedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public MouseReleasedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
