package robocode;

/** The typing of a character. Its AWT event goes to {@link Robot#onKeyTyped}. */
public final class KeyTypedEvent extends KeyEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public KeyTypedEvent(java.awt.event.KeyEvent source) {
    super(source);
  }
}
