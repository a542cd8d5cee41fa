package robocode;

/** A key has gone down. */
public final class KeyPressedEvent extends KeyEvent {
  private static final long serialVersionUID = 1L;

  public KeyPressedEvent(java.awt.event.KeyEvent source) {
    super(source);
  }
}
