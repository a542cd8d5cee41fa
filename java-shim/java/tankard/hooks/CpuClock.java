package tankard.hooks;

import java.lang.management.ThreadMXBean;

/**
 * The replacement for a thread's CPU time, which gives the robot's counted work. It is apart from
 * {@link Time} because not every Java has {@code java.management}.
 */
public final class CpuClock {
  private CpuClock() {}

  public static long nanos(ThreadMXBean threads) {
    return Time.workedNanos();
  }

  public static long nanos(ThreadMXBean threads, long id) {
    return nanos(threads);
  }
}
