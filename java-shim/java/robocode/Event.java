package robocode;

import java.io.Serializable;

/**
 * Something that has happened to a robot. The game makes events, and passes each to one of the
 * robot's {@code on} methods, its handler.
 *
 * <p>Events are handled oldest first, and within a turn by priority, highest first. While a handler
 * is blocked, only events of a higher priority are handled. An event that has waited two turns is
 * dropped, unless it is a system event.
 *
 * <table>
 * <caption>Default priorities</caption>
 * <tr><th>Priority<th>Events
 * <tr><td>110<td>{@link RoundEndedEvent} (system)
 * <tr><td>100<td>{@link BattleEndedEvent}, {@link SkippedTurnEvent}, {@link WinEvent} (system)
 * <tr><td>99<td>{@link StatusEvent}
 * <tr><td>98<td>{@link KeyEvent}, {@link MouseEvent}
 * <tr><td>80<td>{@link CustomEvent}
 * <tr><td>75<td>{@link MessageEvent}
 * <tr><td>70<td>{@link RobotDeathEvent}
 * <tr><td>60<td>{@link BulletMissedEvent}
 * <tr><td>55<td>{@link BulletHitBulletEvent}
 * <tr><td>50<td>{@link BulletHitEvent}
 * <tr><td>40<td>{@link HitRobotEvent}
 * <tr><td>30<td>{@link HitWallEvent}
 * <tr><td>20<td>{@link HitByBulletEvent}
 * <tr><td>10<td>{@link ScannedRobotEvent}
 * <tr><td>5<td>{@link PaintEvent}
 * <tr><td>-1<td>{@link DeathEvent} (system)
 * </table>
 *
 * @see AdvancedRobot#setEventPriority
 */
public abstract class Event implements Comparable<Event>, Serializable {
  private static final long serialVersionUID = 1L;

  private long time;
  private int priority;
  private transient boolean queued;

  /** Creates an event of turn 0. */
  public Event() {}

  /** The turn of the round in which the event happened. */
  public long getTime() {
    return time;
  }

  /** Sets the event's turn. This is refused for an event that the game has queued. */
  public void setTime(long time) {
    if (queued) {
      refuseChange("time");
    } else {
      this.time = time;
    }
  }

  /** The event's priority, from 0 to 99 except for system events. The highest is handled first. */
  public int getPriority() {
    return priority;
  }

  /** Sets the priority, from 0 to 99, unless this is a system event or the game has queued it. */
  public final void setPriority(int priority) {
    if (queued) {
      refuseChange("priority");
    } else {
      prioritize(priority);
    }
  }

  /** Orders events as they are handled: the older first, and then the higher priority. */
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
