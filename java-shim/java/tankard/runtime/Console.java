package tankard.runtime;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import tankard.hooks.Meter;

/** A robot's printed text and debug properties. Both are dropped cheaply while nobody reads. */
final class Console extends PrintStream {
  private static final byte[] CUT_OFF =
      "\nSYSTEM: This robot prints too much. The rest of this turn's text is dropped.\n"
          .getBytes(StandardCharsets.UTF_8);

  private final Text text;
  private final List<String> properties = new ArrayList<>();
  private int propertyChars;

  /** One turn's text, which is cut off at the limit. */
  private static final class Text extends ByteArrayOutputStream {
    boolean wanted;
    boolean full;

    @Override
    public void write(int one) {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
      if (wanted && !full) {
        int room = Limits.MAX_CONSOLE_BYTES - CUT_OFF.length - count;
        full = length > room;
        super.write(bytes, from, Math.min(length, room));
        super.write(CUT_OFF, 0, full ? CUT_OFF.length : 0);
      }
    }

    synchronized byte[] take() {
      byte[] bytes = toByteArray();
      reset();
      full = false;
      return bytes;
    }
  }

  Console() {
    this(new Text());
  }

  private Console(Text text) {
    super(text, false, StandardCharsets.UTF_8);
    this.text = text;
  }

  void setWanted(boolean wanted) {
    text.wanted = wanted;
  }

  synchronized void setProperty(String key, String value) {
    String shownKey = String.valueOf(key);
    String shownValue = value == null ? "" : value;
    long size = 16L + shownKey.length() + shownValue.length();
    if (text.wanted && propertyChars + size <= Limits.MAX_CONSOLE_BYTES) {
      propertyChars += (int) size;
      properties.add(shownKey);
      properties.add(shownValue);
    }
  }

  /**
   * Prints a stack trace. The robot may have overridden the methods that this calls, so the meter
   * is paused.
   */
  void printTrace(Throwable thrown) {
    if (text.wanted) {
      Meter.pause();
      try {
        thrown.printStackTrace(new TraceWriter());
      } catch (Throwable e) {
        // Perhaps the stack is full. Reading a console must not change the battle.
      } finally {
        Meter.resume();
      }
    }
  }

  /** A writer of stack traces that leaves out the runtime's frames, to show the robot's. */
  private final class TraceWriter extends PrintWriter {
    TraceWriter() {
      super(Writer.nullWriter());
    }

    @Override
    public void println(Object line) {
      if (!String.valueOf(line).startsWith("\tat tankard.")) {
        Console.this.println(line);
      }
    }
  }

  void writeTo(Mailbox mailbox) {
    if (text.wanted) {
      mailbox.add(Layout.Console.TAG, Layout.Console.BYTES, text.take());
      writeProperties(mailbox);
    }
  }

  private synchronized void writeProperties(Mailbox mailbox) {
    for (int at = 0; at < properties.size(); at += 2) {
      mailbox.addLabel(properties.get(at));
      mailbox.add(Layout.DebugValue.TAG, Layout.DebugValue.BYTES, properties.get(at + 1));
    }
    properties.clear();
    propertyChars = 0;
  }

  @Override
  public void print(String string) {
    if (text.wanted) {
      super.print(string);
    }
  }

  @Override
  public void println(String string) {
    if (text.wanted) {
      super.println(string);
    }
  }

  @Override
  public void println(Object object) {
    println(String.valueOf(object));
  }

  @Override
  public void println(double number) {
    if (text.wanted) {
      super.println(number);
    }
  }

  /** Does nothing, so that a robot cannot close its console. */
  @Override
  public void close() {}
}
