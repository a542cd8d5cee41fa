package robocode;

/**
 * A turn in which a condition from {@link AdvancedRobot#addCustomEvent} holds. It goes to {@link
 * AdvancedRobot#onCustomEvent}.
 */
@SuppressWarnings("this-escape")
public class CustomEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final transient Condition condition;

  /** Creates the event with the condition's priority. */
  public CustomEvent(Condition condition) {
    this.condition = condition;
    if (condition != null) {
      setPriority(condition.getPriority());
    }
  }

  /** Creates the event, and gives both it and the condition this priority, from 0 to 99. */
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
