package robocode;

/** This robot has won the round. */
public final class WinEvent extends Event {
  private static final long serialVersionUID = 1L;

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
