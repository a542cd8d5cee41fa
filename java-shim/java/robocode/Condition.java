package robocode;

/**
 * A test that the game runs in every turn, for {@link AdvancedRobot#waitFor} or {@link
 * AdvancedRobot#addCustomEvent}. Extend it and write {@link #test}.
 */
public abstract class Condition {

  /** The priority of the condition's {@link CustomEvent}s, from 0 to 99. The default is 80. */
  public int priority = 80;

  /** The condition's name, or null. */
  public String name;

  /** Creates a condition with no name and a priority of 80. */
  public Condition() {}

  /** Creates a named condition with a priority of 80. */
  public Condition(String name) {
    this.name = name;
  }

  /** Creates a named condition. The priority is kept within 0 to 99. */
  public Condition(String name, int priority) {
    this.name = name;
    this.priority = Event.clampPriority(priority);
    if (this.priority != priority) {
      System.out.println("SYSTEM: Priority must be between 0 and 99.");
      System.out.println(
          "SYSTEM: Priority for condition " + name + " will be " + this.priority + ".");
    }
  }

  /**
   * Whether the condition holds now. This may call the robot's getters, but nothing that blocks.
   */
  public abstract boolean test();

  /** The condition's name, or else the name of its class. */
  public String getName() {
    return name == null ? getClass().getName() : name;
  }

  /** Sets the name, by which {@link AdvancedRobot#onCustomEvent} can tell conditions apart. */
  public void setName(String name) {
    this.name = name;
  }

  /** The priority of the condition's {@link CustomEvent}s. */
  public final int getPriority() {
    return priority;
  }

  /** Sets the priority of the condition's events, from 0 to 99. The highest is handled first. */
  public void setPriority(int priority) {
    this.priority = priority;
  }

  /** Drops the condition's references to other objects. By default it does nothing. */
  public void cleanup() {}
}
