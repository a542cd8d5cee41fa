package drift;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import robocode.AdvancedRobot;

/** Prints what would differ between runs, between Javas, or between a cold and a warm process. */
public class Drifter extends AdvancedRobot {
  byte[] garbage;

  @Override
  public void run() {
    try {
      List<Class<?>> classes = List.of(String.class, int.class, double[].class);
      out.println("classes " + classes.stream().map(Object::hashCode).toList());
      out.println("locked " + (hashAfterLocking() != 1));
      weakly();
      clock();
      files();
      out.println("path " + getDataDirectory().getCanonicalPath());
      double tiny = Math.scalb(1.0, -44);
      out.println(
          "digits " + 2e23 * getOthers() + " " + List.of(tiny) + " " + Float.valueOf(3e10f));
      out.println(
          "java "
              + System.getProperty("java.version")
              + " "
              + Runtime.version()
              + " "
              + Integer.getInteger("java.specification.version"));
      copies();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Each outlives the battle, and which is hashed first depends on the seed.
    Object[] constants = {"left", "right", "ahead", "back", 1, 2, 3, true, false};
    for (int draw = 0; draw < 4; draw++) {
      out.println(System.identityHashCode(constants[(int) (Math.random() * constants.length)]));
    }
  }

  /** Newer Javas give an object a monitor when it is locked among many others. */
  private static int hashAfterLocking() {
    Object[] locks = new Object[12];
    for (int at = 0; at < locks.length; at++) {
      locks[at] = new Object();
    }
    lockAll(locks, 0);
    return locks[0].hashCode();
  }

  private static void lockAll(Object[] locks, int from) {
    synchronized (locks[from % locks.length]) {
      if (from < locks.length) {
        lockAll(locks, from + 1);
      }
    }
  }

  /** Each copy exactly fills its table, and would put its first key last in one twice as large. */
  private void copies() {
    Map<Integer, Integer> three = Map.of(1, 0, 2, 0, 4, 0);
    Map<Integer, Integer> filled = new HashMap<>(1);
    filled.putAll(new TreeMap<>(three));
    Set<Integer> twelve = new HashSet<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16));
    out.println(
        "copies "
            + new HashMap<>(three).keySet()
            + " "
            + filled.keySet()
            + " "
            + twelve.stream().limit(3).toList());
  }

  private void weakly() {
    Map<Object, Integer> map = new WeakHashMap<>();
    WeakReference<Object> weak = new WeakReference<>(new Object());
    SoftReference<Object> soft = new SoftReference<>(new Object());
    for (int count = 0; count < 100; count++) {
      map.computeIfAbsent(new Object(), key -> 1);
      garbage = new byte[1 << 20];
    }
    System.gc();
    out.println("weak " + map.size() + " " + (weak.get() != null) + " " + (soft.get() != null));
  }

  private void clock() throws IOException {
    StringWriter text = new StringWriter();
    new Properties().store(text, null);
    boolean isDated = text.toString().contains(new Date().toString());
    ZipEntry entry = new ZipEntry("a");
    try (ZipOutputStream zip = new ZipOutputStream(new ByteArrayOutputStream())) {
      zip.putNextEntry(entry);
    }
    out.println(
        "clock " + isDated + " " + (Math.abs(entry.getTime() - new Date().getTime()) < 3000));
  }

  private void files() throws IOException {
    Path folder = getDataDirectory().toPath();
    for (String name : List.of("c", "a", "d", "b")) {
      Files.createFile(folder.resolve(name));
    }
    List<Path> names = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder);
        Stream<Path> listing = Files.list(folder)) {
      entries.forEach(path -> names.add(path.getFileName()));
      boolean isOld = Files.getLastModifiedTime(folder).toMillis() <= System.currentTimeMillis();
      out.println("files " + names + " " + listing.map(Path::getFileName).toList() + " " + isOld);
    }
  }
}
