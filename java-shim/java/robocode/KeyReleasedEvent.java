package robocode;

/** The release of a key. Its AWT event goes to {@link Robot#onKeyReleased}. */
public final class KeyReleasedEvent extends KeyEvent {
  private static final long serialVersionUID = 1L;

  /** Wraps an AWT event. */
  public KeyReleasedEvent(java.awt.event.KeyEvent source) {
    super(source);
  }
}
