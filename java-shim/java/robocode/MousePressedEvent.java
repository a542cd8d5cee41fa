package robocode;

/** A mouse button has gone down. */
public final class MousePressedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  public MousePressedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
