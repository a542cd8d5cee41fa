package robocode;

/** The pointer's exit from the field. Its AWT event goes to {@link Robot#onMouseExited}. */
public final class MouseExitedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public MouseExitedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
