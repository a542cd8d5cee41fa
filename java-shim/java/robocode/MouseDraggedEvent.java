package robocode;

/** The pointer has moved with a button down. */
public final class MouseDraggedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  public MouseDraggedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
