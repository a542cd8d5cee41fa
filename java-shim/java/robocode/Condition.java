package robocode;

/** A test for {@link AdvancedRobot#waitFor} or {@link AdvancedRobot#addCustomEvent}. */
public abstract class Condition {

  /** The priority of the events that it raises. */
  public int priority = 80;

  /** Its name, or null. */
  public String name;

  public Condition() {}

  public Condition(String name) {
    this.name = name;
  }

  public Condition(String name, int priority) {
    this.name = name;
    this.priority = Event.clampPriority(priority);
    if (this.priority != priority) {
      System.out.println("SYSTEM: Priority must be between 0 and 99.");
      System.out.println(
          "SYSTEM: Priority for condition " + name + " will be " + this.priority + ".");
    }
  }

  /** Whether the condition holds. It may not act, only look. */
  public abstract boolean test();

  /** Its name, or else the name of its class. */
  public String getName() {
    return name == null ? getClass().getName() : name;
  }

  public void setName(String name) {
    this.name = name;
  }

  public final int getPriority() {
    return priority;
  }

  public void setPriority(int priority) {
    this.priority = priority;
  }

  /** Lets go of whatever the condition refers to. */
  public void cleanup() {}
}
