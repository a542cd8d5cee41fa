package hotspot;

import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.CompletableFuture;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import robocode.Robot;

/** Runs the check that it is named after, or all of them, and prints what it sees. */
public class Inspector extends Robot {
  private enum Mood {
    CALM
  }

  private final int[] few = new int[1];

  @Override
  public void run() {
    String all = "math surroundings hashes clock digits enums throws searches";
    String name = getName();
    for (String check : (name.equals("all") ? all : name).split(" ")) {
      try {
        out.println(inspect(check));
      } catch (Exception e) {
        out.println(e);
      }
    }
  }

  private Object inspect(String check) throws Exception {
    return switch (check) {
      case "math" -> inexactResults();
      case "surroundings" -> Locale.getDefault() + " " + TimeZone.getDefault().getID();
      case "hashes" -> hashes();
      case "clock" -> clock();
      case "digits" -> 2e23 * few.length + " " + new StringBuilder().append(3e10f * few.length);
      case "enums" -> Mood.valueOf("CALM") == Mood.CALM;
      case "throws" -> exceptions();
      case "searches" -> searches();
      default -> throw new IllegalArgumentException(check);
    };
  }

  private static int inexactResults() {
    int wrong = 0;
    for (double x = 0.001; x < 20; x += 0.001) {
      wrong += Math.sin(x) == StrictMath.sin(x) && Math.cos(x) == StrictMath.cos(x) ? 0 : 1;
      wrong += Math.tan(x) == StrictMath.tan(x) && Math.exp(x) == StrictMath.exp(x) ? 0 : 1;
      wrong += Math.log(x) == StrictMath.log(x) ? 0 : 1;
    }
    return wrong;
  }

  /** The hash codes of two new objects, and of one whose header a monitor has taken over. */
  private static String hashes() {
    Object locked = new Object();
    lockDeeply(locked, 20);
    return new Object().hashCode()
        + " "
        + System.identityHashCode(new Object())
        + " "
        + locked.hashCode();
  }

  private static void lockDeeply(Object object, int depth) {
    synchronized (object) {
      if (depth > 0) {
        lockDeeply(object, depth - 1);
      }
    }
  }

  /** The year that the JDK gives a zip's entry, by its own reading of the clock. */
  private static int clock() throws Exception {
    ZipEntry entry = new ZipEntry("a");
    try (var zip = new ZipOutputStream(OutputStream.nullOutputStream())) {
      zip.putNextEntry(entry);
    }
    Instant written = new Date(entry.getTime()).toInstant();
    return Math.abs(written.toEpochMilli() - System.currentTimeMillis()) < 5000
        ? written.atZone(ZoneOffset.UTC).getYear()
        : -1;
  }

  /** Whether one exception came to be reused before any was read, and whether one was after. */
  private String exceptions() {
    Throwable last = null;
    boolean reusedBefore = false;
    for (int at = 0; at < 3_000_000 && !reusedBefore; at++) {
      if (at % 100 != 0) {
        throwOne(0);
        continue;
      }
      // The JDK catches it, since a robot's own handler that keeps an exception counts as reading.
      Throwable thrown =
          CompletableFuture.completedFuture(1)
              .thenApply(this::throwOne)
              .handle((value, wrapper) -> wrapper.getCause())
              .join();
      reusedBefore = thrown == last;
      last = thrown;
    }
    boolean blankAfter = false;
    for (int at = 0; at < 3_000_000; at++) {
      blankAfter |= readOne(at % 100 == 0 ? 1 : 0) == null;
    }
    return getName().equals("all") ? "done" : "reused " + reusedBefore + ", blank " + blankAfter;
  }

  private int throwOne(int index) {
    return few[index];
  }

  private String readOne(int index) {
    try {
      few[index] = 0;
      return "";
    } catch (ArrayIndexOutOfBoundsException e) {
      return e.getMessage();
    }
  }

  private static int searches() {
    int wrong = 0;
    for (String letter : new String[] {"a", "\u20ac"}) {
      String text = letter.repeat(2000) + "b";
      StringBuilder builder = new StringBuilder(text);
      for (int at = 0; at < 2000; at++) {
        wrong += text.indexOf(letter + "b") == 1999 && builder.indexOf("b") == 2000 ? 0 : 1;
      }
    }
    return wrong;
  }
}
