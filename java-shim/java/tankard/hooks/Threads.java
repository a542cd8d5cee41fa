package tankard.hooks;

import java.util.stream.BaseStream;
import tankard.runtime.IncidentKind;
import tankard.runtime.Incidents;

/** The hooks that notice a robot's own threads, whose timing cannot be made to repeat. */
public final class Threads {
  private static volatile boolean started;

  private Threads() {}

  /** Whether the robot has started a thread. Its process then plays no other battle. */
  public static boolean any() {
    return started;
  }

  public static void started() {
    if (!started) {
      started = true;
      Incidents.report(
          IncidentKind.THREADS, "it started a thread of its own, so the battle may not repeat");
    }
  }

  /** Checks the receiver of a {@code start()} call, which may be a thread. */
  public static void starting(Object receiver) {
    if (receiver instanceof Thread) {
      started();
    }
  }

  public static Object stream(Object stream) {
    if (((BaseStream<?, ?>) stream).isParallel()) {
      started();
    }
    return stream;
  }

  /**
   * A thread's id, which is 1 for a lone thread. Real ids depend on the process's earlier battles.
   */
  public static long id(Thread thread) {
    return started ? thread.getId() : 1;
  }

  /** Throws if the finalizer thread is the caller. That thread ignores what a finalizer throws. */
  public static void refuseFinalizer() {
    Thread thread = Thread.currentThread();
    if (thread.getClass().getName().equals("java.lang.ref.Finalizer$FinalizerThread")
        || thread.getName().equals("Secondary finalizer")) {
      throw new IllegalStateException("robots' finalizers are not run");
    }
  }
}
