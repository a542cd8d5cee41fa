package tankard.runtime;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import tankard.hooks.Caught;
import tankard.hooks.ExitCalled;
import tankard.hooks.Meter;
import tankard.hooks.OverBudget;

/** The reports to the engine of what went wrong. Kinds come from {@link IncidentKind}. */
public final class Incidents {
  private static final int MAX_MESSAGE_CHARS = 500;

  /** The turn's first message of each kind. */
  private static final Map<String, String> waiting = new LinkedHashMap<>();

  /** For each class of exception, the first description that named a line of the robot's code. */
  private static final Map<Class<?>, String> descriptions = new HashMap<>();

  /** Whether any incident waits, so that most turns need no lock. */
  private static volatile boolean any;

  /** Memory that is freed when the heap is full, so that the last line can still be written. */
  private static byte[] reserve = new byte[1 << 16];

  private Incidents() {}

  /** Lists an incident, and lets the robot go on. Any thread may call this. */
  public static synchronized void report(String kind, String message) {
    waiting.putIfAbsent(kind, shortened(message, MAX_MESSAGE_CHARS));
    any = true;
  }

  /** Ends the process. The engine disables the robot, and starts it again for the next round. */
  public static void abandon(String kind, String message) {
    halt(Layout.ABANDONED, kind + " " + message);
  }

  /**
   * Ends the process and the battle, for a cause that no robot can bring about. The status is one
   * of the layout's {@code MACHINE_LACKS} constants, by which the engine knows the remedy.
   */
  public static void blameMachine(int status, String cause) {
    halt(status, cause);
  }

  static void abandonForLackOfMemory(OutOfMemoryError error) {
    reserve = null;
    checkForLackOfThreads(error);
    abandon(IncidentKind.OUT_OF_MEMORY, "it filled its heap");
  }

  /**
   * Ends the process if the error says that no thread could be started. The engine then finds out
   * whether the machine or the robot is at fault.
   */
  public static void checkForLackOfThreads(VirtualMachineError error) {
    if (isLackOfThreads(error)) {
      halt(Layout.NO_THREAD, "");
    }
  }

  static boolean isLackOfThreads(VirtualMachineError error) {
    return error.getClass() == OutOfMemoryError.class
        && String.valueOf(error.getMessage()).contains("native thread");
  }

  private static void halt(int status, String lastLine) {
    try {
      String line = "\n" + shortened(lastLine, MAX_MESSAGE_CHARS).replace('\n', ' ');
      new FileOutputStream(FileDescriptor.err).write(line.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      // The exit status still reaches the engine.
    } finally {
      Runtime.getRuntime().halt(status);
    }
  }

  /**
   * Describes an exception and the robot's line that threw it. The robot may have overridden the
   * exception's methods, so the meter is paused.
   */
  static String describe(Throwable thrown) {
    if (thrown instanceof OverBudget || thrown instanceof ExitCalled) {
      return thrown.getMessage();
    }
    Meter.pause();
    try {
      if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
        return thrown.getCause() + " in a static initialiser";
      }
      String text = shortened(thrown.toString(), MAX_MESSAGE_CHARS / 2);
      String place = thrown instanceof Exception ? placeOf(thrown) : "";
      if (!place.isEmpty()) {
        descriptions.putIfAbsent(thrown.getClass(), text + place);
      }
      // Optimised code leaves out the details of one that it has thrown before.
      String first = Caught.isBlank(thrown) ? descriptions.get(thrown.getClass()) : null;
      return first == null
          ? text + place
          : text + ", whose details Java left out. An earlier one was " + first;
    } catch (RuntimeException e) {
      return thrown.getClass().getName();
    } finally {
      Meter.resume();
    }
  }

  private static String placeOf(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      // The JDK's classes have a module, and the shim's a loader with a name.
      if (frame.getModuleName() == null
          && frame.getClassLoaderName() == null
          && !frame.getMethodName().startsWith("tankard$call")) {
        return ", at " + frame;
      }
    }
    return "";
  }

  static void writeTo(Mailbox mailbox) {
    if (any) {
      writeWaiting(mailbox);
    }
  }

  private static synchronized void writeWaiting(Mailbox mailbox) {
    for (Map.Entry<String, String> incident : waiting.entrySet()) {
      mailbox.addLabel(incident.getKey());
      mailbox.add(Layout.Incident.TAG, Layout.Incident.BYTES, incident.getValue());
    }
    waiting.clear();
    any = false;
  }

  private static String shortened(String message, int chars) {
    String text = String.valueOf(message);
    return text.substring(0, Math.min(text.length(), chars));
  }
}
