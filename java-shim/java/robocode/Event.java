package robocode;

import java.io.Serializable;

/** Something that has happened to a robot. Events are handled oldest first, then by priority. */
public abstract class Event implements Comparable<Event>, Serializable {
  private static final long serialVersionUID = 1L;

  private long time;
  private int priority;
  private transient boolean queued;

  public Event() {}

  /** The turn in which it happened. */
  public long getTime() {
    return time;
  }

  /** Sets the turn, unless the event is already queued. */
  public void setTime(long time) {
    if (queued) {
      refuseChange("time");
    } else {
      this.time = time;
    }
  }

  /** From 0 to 99, except for the system's events. The highest is handled first. */
  public int getPriority() {
    return priority;
  }

  /** Sets the priority, unless the event is the system's or is already queued. */
  public final void setPriority(int priority) {
    if (queued) {
      refuseChange("priority");
    } else {
      prioritize(priority);
    }
  }

  @Override
  public int compareTo(Event other) {
    int later = (int) (time - other.time);
    return later != 0 ? later : other.getPriority() - getPriority();
  }

  final void enqueue(long now) {
    time = Math.max(time, now);
    queued = true;
  }

  final void prioritize(int wanted) {
    if (hasFixedPriority()) {
      return;
    }
    priority = clampPriority(wanted);
    if (priority != wanted) {
      System.out.println("SYSTEM: Priority must be between 0 and 99");
      System.out.println("SYSTEM: Priority for " + getClass().getName() + " will be " + priority);
    }
  }

  boolean hasFixedPriority() {
    return false;
  }

  static int clampPriority(int priority) {
    return Math.max(0, Math.min(priority, 99));
  }

  private static void refuseChange(String what) {
    System.out.println(
        "SYSTEM: The "
            + what
            + " of an event cannot be changed after it has been added the event queue.");
  }
}
