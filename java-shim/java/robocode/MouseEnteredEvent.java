package robocode;

/** The pointer has entered the field. */
public final class MouseEnteredEvent extends MouseEvent {
  private static final long serialVersionUID = 1L;

  public MouseEnteredEvent(java.awt.event.MouseEvent source) {
    super(source);
  }
}
