package robocode;

/** Input from the mouse of someone who watches the battle. */
public abstract class MouseEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final java.awt.event.MouseEvent source;

  public MouseEvent(java.awt.event.MouseEvent source) {
    this.source = source;
  }

  /** The input, as AWT describes it. */
  public java.awt.event.MouseEvent getSourceEvent() {
    return source;
  }
}
