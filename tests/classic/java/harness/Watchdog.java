package harness;

import java.time.Duration;
import java.time.Instant;

/** Ends the driver when a turn never ends, since debug mode lifts classic's own limit. */
final class Watchdog implements Runnable {
  // Processor time decides where it can, because the machine may be busy.
  private static final Duration BUSY_LIMIT = Duration.ofSeconds(30);
  private static final Duration IDLE_LIMIT = Duration.ofMinutes(5);

  private final Recorder recorder;
  private volatile boolean playing;
  private volatile boolean progressed;

  Watchdog(Recorder recorder) {
    this.recorder = recorder;
  }

  void setPlaying(boolean playing) {
    this.playing = playing;
    progress();
  }

  void progress() {
    progressed = true;
  }

  @Override
  public void run() {
    Duration workLimit = work().plus(BUSY_LIMIT);
    Instant deadline = Instant.now().plus(IDLE_LIMIT);
    try {
      while (work().compareTo(workLimit) < 0 && Instant.now().isBefore(deadline)) {
        Thread.sleep(1000);
        if (progressed || !playing) {
          progressed = false;
          workLimit = work().plus(BUSY_LIMIT);
          deadline = Instant.now().plus(IDLE_LIMIT);
        }
      }
      recorder.end("a turn did not end", true);
    } catch (InterruptedException e) {
      recorder.end("a robot interrupted the harness", true);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static Duration work() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
