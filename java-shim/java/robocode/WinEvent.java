package robocode;

/** This robot's win of the round. It goes to {@link Robot#onWin}. */
public final class WinEvent extends Event {
  private static final long serialVersionUID = 1L;

  /** Creates the event. */
  public WinEvent() {}

  @Override
  public int getPriority() {
    return 100;
  }

  @Override
  boolean hasFixedPriority() {
    return true;
  }
}
