package robocode;

/** A mouse button has come up. */
public final class MouseReleasedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  public MouseReleasedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
