package repeat;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import robocode.Robot;

/** Prints every clock in milliseconds, then how many microseconds some things take. */
public class Timekeeper extends Robot {
  interface Step {
    void run() throws Exception;
  }

  private double sum;

  @Override
  public void run() {
    try {
      readClocks();
      time("turn", this::doNothing);
      time("sleep", () -> Thread.sleep(20));
      time("unit", () -> TimeUnit.MICROSECONDS.sleep(300));
      time("park", () -> LockSupport.parkNanos(40_000));
      time("wait", this::await);
      time("work", this::work);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private void readClocks() throws Exception {
    LongSupplier reference = System::currentTimeMillis;
    long[] readings = {
      System.currentTimeMillis(),
      reference.getAsLong(),
      (Long) System.class.getMethod("currentTimeMillis").invoke(null),
      new Date().getTime(),
      Calendar.getInstance().getTimeInMillis(),
      new GregorianCalendar().getTimeInMillis(),
      new GregorianCalendar(Locale.US).getTimeInMillis(),
      Instant.now().toEpochMilli(),
      LocalDateTime.now().toInstant(ZoneOffset.UTC).toEpochMilli(),
      ZonedDateTime.now(ZoneOffset.ofHours(3)).toInstant().toEpochMilli(),
      Clock.systemUTC().millis(),
      Clock.tickMillis(ZoneOffset.UTC).millis(),
    };
    for (long reading : readings) {
      out.println("now " + reading);
    }
  }

  private void time(String name, Step step) throws Exception {
    long start = System.nanoTime();
    step.run();
    out.println(name + " " + (System.nanoTime() - start) / 1000);
  }

  private synchronized void await() throws InterruptedException {
    wait(5);
  }

  private void work() {
    for (int at = 0; at < 1_000_000; at++) {
      sum += at;
    }
  }
}
