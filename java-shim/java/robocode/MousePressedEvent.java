package robocode;

/** The press of a mouse button. Its AWT event goes to {@link Robot#onMousePressed}. */
public final class MousePressedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public MousePressedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
