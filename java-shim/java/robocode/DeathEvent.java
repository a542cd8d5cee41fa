package robocode;

/** This robot's death. It goes to {@link Robot#onDeath}. */
public final class DeathEvent extends Event {
  private static final long serialVersionUID = 1L;

  /** Creates the event. */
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
