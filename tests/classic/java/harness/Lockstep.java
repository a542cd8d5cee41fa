package harness;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** The waits that {@link EnginePatch} puts in place of classic's own. */
public final class Lockstep {
  /** A robot that asks for this many turns after its round has ended will never stop asking. */
  private static final int MAX_REFUSALS = 1000;

  /** Robots that classic takes for running, but that will not finish another turn this round. */
  private static final Set<String> LOST = ConcurrentHashMap.newKeySet();

  private static final Map<String, Integer> REFUSALS = new ConcurrentHashMap<>();

  private Lockstep() {}

  static void reset() {
    LOST.clear();
    REFUSALS.clear();
  }

  /** Notes a thread that ended by throwing, which classic never learns of. */
  static void threadFailed(Thread thread, Throwable cause) {
    LOST.add(thread.getName());
    cause.printStackTrace();
  }

  /** Waits for the robot's first turn, unless it has taken it already. */
  public static void awaitStart(Object sleeping, long millis, int nanos, String robot)
      throws InterruptedException {
    while (!((AtomicBoolean) sleeping).get() && !LOST.contains(robot)) {
      sleeping.wait(100);
    }
  }

  /**
   * Classic waits for a robot to wake, for ten seconds at most, and then to sleep again. Marking it
   * awake leaves only the second wait, which has no such limit and takes half the thread switches.
   */
  public static void markAwake(Object sleeping, long millis) {
    ((AtomicBoolean) sleeping).set(false);
  }

  public static boolean willAnswer(boolean running, String robot) {
    return running && !LOST.contains(robot);
  }

  /** Stands for the pause with which classic slows a robot that acts after its round is over. */
  public static void refuse(long millis, String robot) throws InterruptedException {
    if (REFUSALS.merge(robot, 1, Integer::sum) > MAX_REFUSALS) {
      LOST.add(robot);
      Thread.sleep(millis);
    }
  }
}
