package tankard.hooks;

import java.io.File;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;

/** The virtual clock: 1 ms for each turn, and 0.16 ns for each instruction. */
public final class Time {
  static final long NANOS_PER_MILLI = 1_000_000;

  private static final long NANOS_PER_TURN = NANOS_PER_MILLI;
  private static final long NANOS_PER_100_INSTRUCTIONS = 16;

  /** The cost of reading the clock, about that of the real call. It also makes time advance. */
  private static final int INSTRUCTIONS_PER_READING = 150;

  private static final long START_OF_2025_MILLIS = 1_735_689_600_000L;
  private static final long YEAR_MILLIS = 365 * 86_400_000L;

  private static long startMillis;

  private Time() {}

  /** Sets the starting time from the seed, since robots seed their generators from the clock. */
  static void beginBattle(long seed) {
    startMillis = START_OF_2025_MILLIS + Math.floorMod(seed, YEAR_MILLIS);
  }

  static long instructionsIn(long nanos) {
    return Math.min(nanos, Long.MAX_VALUE / 100) * 100 / NANOS_PER_100_INSTRUCTIONS;
  }

  static long workedNanos() {
    Meter.charge(INSTRUCTIONS_PER_READING);
    return nanosOf(Meter.work());
  }

  private static long nanosOf(long instructions) {
    return instructions * NANOS_PER_100_INSTRUCTIONS / 100;
  }

  private static long elapsedNanos() {
    return Meter.turns() * NANOS_PER_TURN + workedNanos();
  }

  /**
   * The time of day for the JDK's own use, or -1 for the real clock, which timers need. Rust calls
   * this. It costs the robot nothing, since releases differ in how often they read the clock.
   */
  static long millisForJdk() {
    long nanos = Meter.turns() * NANOS_PER_TURN + nanosOf(Meter.work());
    return Threads.any() ? -1 : startMillis + nanos / NANOS_PER_MILLI;
  }

  public static long nanoTime() {
    return (startMillis - START_OF_2025_MILLIS) * NANOS_PER_MILLI + elapsedNanos();
  }

  public static long currentTimeMillis() {
    return startMillis + elapsedNanos() / NANOS_PER_MILLI;
  }

  public static Object setToNow(Object calendar) {
    ((Calendar) calendar).setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static long lastModified(File file) {
    return file.exists() ? startMillis : 0;
  }

  public static Object fileTime(Object real) {
    return FileTime.fromMillis(startMillis);
  }

  public static Clock system(ZoneId zone) {
    return VirtualClock.in(zone);
  }

  public static Clock systemUtc() {
    return system(ZoneOffset.UTC);
  }

  public static Clock systemDefaultZone() {
    return system(ZoneId.systemDefault());
  }

  public static InstantSource instantSource() {
    return systemUtc();
  }

  public static Clock tickMillis(ZoneId zone) {
    return Clock.tick(system(zone), Duration.ofMillis(1));
  }

  public static Clock tickSeconds(ZoneId zone) {
    return Clock.tick(system(zone), Duration.ofSeconds(1));
  }

  public static Clock tickMinutes(ZoneId zone) {
    return Clock.tick(system(zone), Duration.ofMinutes(1));
  }

  private static final class VirtualClock extends Clock {
    private final ZoneId zone;

    private VirtualClock(ZoneId zone) {
      this.zone = zone;
    }

    /** Makes a clock, typed as Clock so that verifying Time loads nothing of java.time. */
    static Clock in(ZoneId zone) {
      return new VirtualClock(zone);
    }

    @Override
    public ZoneId getZone() {
      return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
      return in(other);
    }

    @Override
    public Instant instant() {
      return Instant.ofEpochMilli(startMillis).plusNanos(elapsedNanos());
    }
  }
}
