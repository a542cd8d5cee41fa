package harness;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** The waits that {@link EnginePatch} puts in place of classic's own. */
public final class Lockstep {
  /** How many turns a robot may ask for after its round has ended, before it counts as lost. */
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
   * Marks a robot as awake, in place of waiting for it to wake. Classic gives that wait ten seconds
   * at most, and then waits for the robot to sleep again. The second wait alone has no such limit,
   * and takes half the thread switches.
   */
  public static void markAwake(Object sleeping, long millis) {
    ((AtomicBoolean) sleeping).set(false);
  }

  /** Whether classic should go on waiting for the robot's turn. */
  public static boolean willAnswer(boolean running, String robot) {
    return running && !LOST.contains(robot);
  }

  /** Replaces the pause with which classic slows a robot that acts after its round is over. */
  public static void refuse(long millis, String robot) throws InterruptedException {
    if (REFUSALS.merge(robot, 1, Integer::sum) > MAX_REFUSALS) {
      LOST.add(robot);
      Thread.sleep(millis);
    }
  }
}
