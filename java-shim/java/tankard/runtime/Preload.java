package tankard.runtime;

import java.io.IOException;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Loads what most robots' JVMs need, so that HotSpot can archive it parsed and verified. */
final class Preload {
  private static final String COMMON =
      "java.awt.Color java.awt.geom.Point2D$Double java.awt.geom.Rectangle2D$Double"
          + " java.awt.geom.Line2D$Double java.awt.geom.RoundRectangle2D$Double"
          + " java.io.ObjectInputStream java.io.ObjectOutputStream java.lang.StrictMath"
          + " java.util.ComparableTimSort java.util.LinkedList java.util.SplittableRandom"
          + " java.util.concurrent.Semaphore$NonfairSync java.util.zip.GZIPInputStream";

  private Preload() {}

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    try (ZipFile shim = new ZipFile(System.getProperty("java.class.path"))) {
      for (ZipEntry entry : Collections.list(shim.entries())) {
        load(entry.getName().replace(".class", "").replace('/', '.'));
      }
    }
    for (String name : COMMON.split(" ")) {
      load(name);
    }
  }

  /** Asking for its constructors links it, without running its initialiser. */
  private static void load(String name) throws ClassNotFoundException {
    Class.forName(name, false, Preload.class.getClassLoader()).getDeclaredConstructors();
  }
}
