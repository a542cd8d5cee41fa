package robocode;

/** A mouse button has been clicked. */
public final class MouseClickedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  public MouseClickedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
