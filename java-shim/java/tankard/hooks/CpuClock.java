package tankard.hooks;

import java.lang.management.ThreadMXBean;

/** A thread's CPU time, which is the robot's counted work. Not every Java has this API's module. */
public final class CpuClock {
  private CpuClock() {}

  public static long nanos(ThreadMXBean threads) {
    return Time.workedNanos();
  }

  public static long nanos(ThreadMXBean threads, long id) {
    return nanos(threads);
  }
}
