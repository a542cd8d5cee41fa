package robocode;

/** The pointer's entry into the field. Its AWT event goes to {@link Robot#onMouseEntered}. */
public final class MouseEnteredEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public MouseEnteredEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
