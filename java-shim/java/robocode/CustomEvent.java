package robocode;

/** A condition that the robot added holds. */
@SuppressWarnings("this-escape")
public class CustomEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final transient Condition condition;

  /** Takes its priority from the condition. */
  public CustomEvent(Condition condition) {
    this.condition = condition;
    if (condition != null) {
      setPriority(condition.getPriority());
    }
  }

  /** Gives its priority to the condition too. */
  public CustomEvent(Condition condition, int priority) {
    this.condition = condition;
    setPriority(priority);
    if (condition != null) {
      condition.setPriority(getPriority());
    }
  }

  /** The condition that holds. */
  public Condition getCondition() {
    return condition;
  }

  @Override
  public final int getPriority() {
    return super.getPriority();
  }

  @Override
  public final int compareTo(Event other) {
    return super.compareTo(other);
  }
}
