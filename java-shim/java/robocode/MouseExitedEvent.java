package robocode;

/** The pointer has left the field. */
public final class MouseExitedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  public MouseExitedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
