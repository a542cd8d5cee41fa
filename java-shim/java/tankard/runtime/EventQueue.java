package tankard.runtime;

import java.util.ArrayList;
import java.util.List;
import robocode.Condition;
import robocode.CustomEvent;
import robocode.Event;
import robocode.exception.EventInterruptedException;

/**
 * The events that wait for a robot, and the rules for which is handled when. A handler that blocks
 * re-enters {@link #process}, and only an event of a higher priority can then run inside it.
 */
final class EventQueue {
  private static final int NO_HANDLER = Integer.MIN_VALUE;
  private static final Condition[] NO_CONDITIONS = {};

  /** The event whose handler began last, which may since have returned. */
  Event latest;

  boolean testingCondition;

  private final Handlers handlers;
  private final Console console;
  private final ApiAccess api = ApiAccess.get();
  private final List<Event> waiting = new ArrayList<>();
  private final List<Condition> conditions = new ArrayList<>();
  private final int[] priorities = new int[EventKind.values().length];
  private final boolean[] interruptible = new boolean[100];

  /** The priority of the innermost handler that is running. */
  private int handling = NO_HANDLER;

  private long now;

  EventQueue(Handlers handlers, Console console) {
    this.handlers = handlers;
    this.console = console;
    for (EventKind kind : EventKind.values()) {
      priorities[kind.ordinal()] = kind.defaultPriority;
    }
  }

  void startRound() {
    handling = NO_HANDLER;
    waiting.clear();
    conditions.clear();
  }

  void setTime(long turn) {
    now = turn;
  }

  int priorityOf(EventKind kind) {
    return priorities[kind.ordinal()];
  }

  void setPriority(EventKind kind, int priority) {
    if (EventKind.isSystem(kind.defaultPriority)) {
      console.println("SYSTEM: The priority of a system event cannot be changed.");
      return;
    }
    priorities[kind.ordinal()] = Math.max(0, Math.min(99, priority));
    if (EventKind.isSystem(priority)) {
      console.println("SYSTEM: A priority must be from 0 to 99, so it is " + priorityOf(kind));
    }
  }

  int handlingPriority() {
    return handling;
  }

  boolean isInterruptible(int priority) {
    return !EventKind.isSystem(priority) && interruptible[priority];
  }

  void setInterruptible(int priority, boolean on) {
    if (!EventKind.isSystem(priority)) {
      interruptible[priority] = on;
    }
  }

  List<Condition> conditions() {
    return conditions;
  }

  void add(EventKind kind, Event event) {
    api.setPriority(event, priorityOf(kind));
    append(event);
  }

  private void append(Event event) {
    if (waiting.size() < Limits.MAX_QUEUED_EVENTS) {
      api.enqueue(event, now);
      waiting.add(event);
    } else {
      console.println("SYSTEM: The event queue is full, so an event was dropped.");
    }
  }

  <T extends Event> List<T> all(Class<T> type) {
    List<T> found = new ArrayList<>();
    for (Event event : waiting) {
      if (type.isInstance(event)) {
        found.add(type.cast(event));
      }
    }
    return found;
  }

  /** Drops all but the system events. */
  void dropOrdinary() {
    dropOrdinaryUpTo(Long.MAX_VALUE);
  }

  private void dropOrdinaryUpTo(long time) {
    for (int at = waiting.size() - 1; at >= 0; at--) {
      if (isDroppedAt(waiting.get(at), time)) {
        waiting.remove(at);
      }
    }
  }

  private static boolean isDroppedAt(Event event, long time) {
    return event.getTime() <= time && !EventKind.isSystem(event.getPriority());
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  /** Whether a turn that brought only a status event would leave the queue as it is. */
  boolean isIdle() {
    int status = priorityOf(EventKind.STATUS);
    return waiting.isEmpty()
        && conditions.isEmpty()
        && status > handling
        && !isInterruptible(status);
  }

  /** Drops stale events, tests the conditions, and runs every handler that may run now. */
  void process() {
    dropOrdinaryUpTo(now - 2);
    if (!conditions.isEmpty()) {
      testConditions();
    }
    // Scans compare by whole pixels, which is no total order, so only List.sort matches classic.
    if (waiting.size() > 1) {
      waiting.sort(null);
    }
    while (!waiting.isEmpty()) {
      int priority = waiting.get(0).getPriority();
      if (priority == handling && isInterruptible(priority)) {
        setInterruptible(priority, false);
        throw new EventInterruptedException(priority);
      }
      if (priority <= handling) {
        return;
      }
      handle(waiting.remove(0));
    }
  }

  private void testConditions() {
    for (Condition condition : conditions.toArray(NO_CONDITIONS)) {
      boolean met;
      testingCondition = true;
      try {
        met = condition.test();
      } finally {
        testingCondition = false;
      }
      if (met) {
        append(new CustomEvent(condition));
      }
    }
  }

  private void handle(Event event) {
    int outer = handling;
    handling = event.getPriority();
    latest = event;
    try {
      if (!isDroppedAt(event, now - 2)) {
        handlers.deliver(event);
      }
      setInterruptible(handling, false);
    } catch (EventInterruptedException e) {
      latest = null;
    } catch (RuntimeException | Error e) {
      latest = null;
      throw e;
    } finally {
      handling = outer;
    }
  }
}
