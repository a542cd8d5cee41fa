package robocode;

/** The pointer has moved. */
public final class MouseMovedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  public MouseMovedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
