package tankard.runtime;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Tells the engine what a robot did wrong. Kinds are named as in the results' JSON. */
public final class Incidents {
  private static final int MAX_WAITING = 8;
  private static final int MAX_MESSAGE_CHARS = 500;

  private static final List<String[]> waiting = new ArrayList<>();
  private static volatile boolean any;
  private static volatile boolean threadsStarted;

  /** Let go when the heap is full, so that the last words can be written. */
  private static byte[] reserve = new byte[1 << 16];

  private Incidents() {}

  /** Lists an incident, and lets the robot go on. Any thread may call this. */
  public static synchronized void report(String kind, String message) {
    threadsStarted |= kind.equals("threads");
    if (waiting.size() < MAX_WAITING) {
      waiting.add(new String[] {kind, shortened(message)});
      any = true;
    }
  }

  /** Ends the process. The engine disables the robot, and starts it again for the next round. */
  public static void abandon(String kind, String message) {
    reserve = null;
    try {
      String line = "\n" + kind + " " + shortened(message).replace('\n', ' ');
      new FileOutputStream(FileDescriptor.err).write(line.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      // The engine then reports a crash.
    } finally {
      Runtime.getRuntime().halt(Layout.ABANDONED);
    }
  }

  static boolean threadsStarted() {
    return threadsStarted;
  }

  static void writeTo(Mailbox mailbox) {
    if (any) {
      writeWaiting(mailbox);
    }
  }

  private static synchronized void writeWaiting(Mailbox mailbox) {
    for (String[] incident : waiting) {
      mailbox.addLabel(incident[0]);
      mailbox.add(Layout.Incident.TAG, Layout.Incident.BYTES, incident[1]);
    }
    waiting.clear();
    any = false;
  }

  private static String shortened(String message) {
    String text = String.valueOf(message);
    return text.substring(0, Math.min(text.length(), MAX_MESSAGE_CHARS));
  }
}
