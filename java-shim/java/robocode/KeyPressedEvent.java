package robocode;

/** The press of a key. Its AWT event goes to {@link Robot#onKeyPressed}. */
public final class KeyPressedEvent extends KeyEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public KeyPressedEvent(java.awt.event.KeyEvent source) {
    super(source);
  }
}
