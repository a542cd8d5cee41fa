package robocode;

/** Input from the keyboard of someone who watches the battle live. */
public abstract class KeyEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final java.awt.event.KeyEvent source;

  /** Wraps an AWT event. */
  public KeyEvent(java.awt.event.KeyEvent source) {
    this.source = source;
  }

  /** The AWT event, which says which key it was. */
  public java.awt.event.KeyEvent getSourceEvent() {
    return source;
  }
}
