package robocode;

/** A character has been typed. */
public final class KeyTypedEvent extends KeyEvent {
  private static final long serialVersionUID = 1L;

  public KeyTypedEvent(java.awt.event.KeyEvent source) {
    super(source);
  }
}
