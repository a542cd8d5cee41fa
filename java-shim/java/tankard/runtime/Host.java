package tankard.runtime;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import tankard.hooks.RobotCode;
import tankard.hooks.Threads;

/** The main thread of a robot's process. It plays one robot in battle after battle. */
final class Host {
  private static final long THREAD_STOP_MILLIS = 1000;

  private final ThreadGroup robotThreads = new ThreadGroup("robot");
  private final Mailbox mailbox;
  private final RobotCode code;
  private final String className;
  private final File dataFolder;
  private RobotBattle battle;

  /**
   * Creates the host, when Rust calls it. It runs no robot code, so a failure here is tankard's.
   */
  Host(ByteBuffer in, ByteBuffer out, String jar, String className, String dataFolder) {
    mailbox = new Mailbox(in, out);
    code = new RobotCode(jar);
    this.className = className;
    this.dataFolder = new File(dataFolder);
    System.setIn(InputStream.nullInputStream());
    // Readies the JDK's classes for stack traces, which robots may first need on a full stack.
    Thread.currentThread().getStackTrace();
  }

  /** Plays every round that the engine starts. Rust calls this, and it never returns. */
  void serve() throws IOException {
    while (true) {
      mailbox.receive();
      try {
        if (mailbox.tag() == Layout.Setup.TAG) {
          // The last battle's robot is let go first, so that its memory is free for this one.
          battle = null;
          battle = new RobotBattle(mailbox, code, className, dataFolder);
        } else if (Threads.any()) {
          stopRobotThreads();
        }
        new Round(battle).playOnNewThread(robotThreads);
      } catch (OutOfMemoryError e) {
        if (Incidents.isLackOfThreads(e) && !Threads.any()) {
          Incidents.blameMachine(Layout.MACHINE_LACKS_THREADS, "no thread could be started");
        }
        Incidents.abandonForLackOfMemory(e);
      }
    }
  }

  /** Plays many battles at once, each in a lane. Rust calls this instead of {@link #serve}. */
  void serveLanes() throws InterruptedException {
    Lanes lanes = new Lanes(mailbox, code, className, dataFolder);
    // Robots get a stack of the usual size, which is less than this thread's.
    Thread thread = new RoundThread(robotThreads, lanes, className, code.loader);
    thread.start();
    thread.join();
  }

  /**
   * Interrupts the threads left from the last round and gives them time to end, as classic does.
   */
  private void stopRobotThreads() {
    Thread[] threads = new Thread[robotThreads.activeCount() + 1];
    int count = robotThreads.enumerate(threads);
    long deadline = System.nanoTime() / 1_000_000 + THREAD_STOP_MILLIS;
    for (int at = 0; at < count; at++) {
      try {
        if (!(threads[at] instanceof RoundThread)) {
          threads[at].interrupt();
          threads[at].join(Math.max(1, deadline - System.nanoTime() / 1_000_000));
        }
      } catch (InterruptedException | RuntimeException e) {
        // Only the robot can cause these. Its thread is left running.
      }
    }
  }
}
