package robocode;

/** A key has come up. */
public final class KeyReleasedEvent extends KeyEvent {
  private static final long serialVersionUID = 1L;

  public KeyReleasedEvent(java.awt.event.KeyEvent source) {
    super(source);
  }
}
