package robocode;

/** Input from the mouse of someone who watches the battle live. */
public abstract class MouseEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final java.awt.event.MouseEvent source;

  /** Wraps an AWT event. */
  public MouseEvent(java.awt.event.MouseEvent source) {
    this.source = source;
  }

  /** The AWT event, whose position is in the field's coordinates. */
  public java.awt.event.MouseEvent getSourceEvent() {
    return source;
  }
}
