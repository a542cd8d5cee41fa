package tankard.hooks;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * The replacements for sleeping and waiting. A robot with no other thread has nothing to wait for,
 * so the time passes on the virtual clock alone, and counts as work.
 */
public final class Waiting {
  private Waiting() {}

  public static void sleep(long millis) throws InterruptedException {
    sleep(millis, 0);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    if (Threads.any() || isRefused(millis, nanos)) {
      Thread.sleep(millis, nanos);
    } else {
      pass(millis, nanos);
    }
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(TimeUnit.NANOSECONDS, TimeUnit.NANOSECONDS.convert(duration));
  }

  public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
    long nanos = unit.toNanos(amount);
    if (nanos > 0) {
      sleep(nanos / Time.NANOS_PER_MILLI, (int) (nanos % Time.NANOS_PER_MILLI));
    }
  }

  public static void parkNanos(long nanos) {
    if (Threads.any()) {
      LockSupport.parkNanos(nanos);
    } else if (nanos > 0) {
      Meter.spend(Time.instructionsIn(nanos));
    }
  }

  public static void await(Object monitor) throws InterruptedException {
    await(monitor, 0, 0);
  }

  public static void await(Object monitor, long millis) throws InterruptedException {
    await(monitor, millis, 0);
  }

  public static void await(Object monitor, long millis, int nanos) throws InterruptedException {
    if (Threads.any() || isRefused(millis, nanos) || !Thread.holdsLock(monitor)) {
      monitor.wait(millis, nanos);
    } else {
      pass(millis == 0 && nanos == 0 ? Long.MAX_VALUE : millis, nanos);
    }
  }

  /** Whether the real call would throw at once. */
  private static boolean isRefused(long millis, int nanos) {
    return millis < 0
        || nanos < 0
        || nanos >= Time.NANOS_PER_MILLI
        || Thread.currentThread().isInterrupted();
  }

  private static void pass(long millis, int nanos) {
    Meter.spend(Time.instructionsIn(TimeUnit.MILLISECONDS.toNanos(millis)));
    Meter.spend(Time.instructionsIn(nanos));
  }
}
