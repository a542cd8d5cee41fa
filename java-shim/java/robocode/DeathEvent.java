package robocode;

/** This robot has died. */
public final class DeathEvent extends Event {
  private static final long serialVersionUID = 1L;

  public DeathEvent() {}

  @Override
  public int getPriority() {
    return -1;
  }

  @Override
  boolean hasFixedPriority() {
    return true;
  }
}
