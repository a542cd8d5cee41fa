package robocode;

/** The mouse wheel has turned. */
public final class MouseWheelMovedEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  public MouseWheelMovedEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
