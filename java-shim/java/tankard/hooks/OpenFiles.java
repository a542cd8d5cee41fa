package tankard.hooks;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import javax.imageio.ImageIO;
import tankard.runtime.IncidentKind;
import tankard.runtime.Incidents;
import tankard.runtime.Layout;

/**
 * The hooks on opening files. They report paths outside the data folder, and close forgotten files
 * before the process runs out of descriptors.
 */
public final class OpenFiles {
  /** The working folder by the name that robots know, which is the same in every run. */
  static final String HOME = System.getProperty("user.dir");

  private static final int OPENINGS_BETWEEN_COUNTS = 8;
  private static final int MIN_SPARE = 3 * OPENINGS_BETWEEN_COUNTS;

  /** The most files that a process may leave open and still play another battle. */
  private static final int MAX_LEFT_OPEN = 32;

  /**
   * The most files that may be mapped in a battle. Each mapping can keep a deleted file on the
   * disk, where the audit of the quota cannot see it.
   */
  private static final int MAX_MAPPINGS = 1000;

  /**
   * How many compressors may be made between garbage collections. Each holds some 260 KB outside
   * the heap until it is closed or collected.
   */
  private static final int COMPRESSORS_BETWEEN_COLLECTIONS = 256;

  private static Path dataFolder;
  private static int compressors;
  private static int openings;
  private static int mappings;

  private OpenFiles() {}

  static void beginBattle(File folder) {
    dataFolder = folder.toPath();
  }

  /** Checks a file, a path or a name that is about to be opened, made or removed. */
  public static void opening(Object file) {
    if (file instanceof File || file instanceof Path || file instanceof String) {
      checkPlace(file instanceof File plain ? plain.getPath() : file.toString());
    }
    countOpening();
  }

  public static void opening(Object source, Object target) {
    opening(source);
    opening(target);
  }

  private static void checkPlace(String name) {
    try {
      Path path = Path.of(HOME).resolve(name).normalize();
      if (path.startsWith("/sys") || path.startsWith("/dev") && name.endsWith("random")) {
        Refusals.mark(name);
      } else if (!path.startsWith(dataFolder) && !name.equals("/dev/null")) {
        Refusals.confined("a file outside their data folder: " + name);
      }
    } catch (InvalidPathException e) {
      // The robot's own call fails on such a name too.
    }
  }

  public static void connecting(Object url) {
    String name = String.valueOf(url);
    if (name.startsWith("file:")) {
      opening(((URL) url).getPath());
    } else if (url != null && !name.startsWith("jar:file:")) {
      Refusals.confined("the network: " + name);
    }
  }

  public static void mapping() {
    if (++mappings > MAX_MAPPINGS) {
      Refusals.deny("more than " + MAX_MAPPINGS + " mapped files in a battle");
    }
  }

  public static void openingImage(Object file) {
    // Otherwise images pass through temporary files, which the sandbox refuses.
    ImageIO.setUseCache(false);
    opening(file);
  }

  public static void compressing() {
    if (++compressors % COMPRESSORS_BETWEEN_COLLECTIONS == 0) {
      System.gc();
    }
  }

  /** Takes the scratch folder's real name, which differs from run to run, out of a path. */
  public static Object unresolved(Object path) throws IOException {
    String real = new File(HOME).getCanonicalPath();
    String name = path.toString();
    if (!name.startsWith(real)) {
      return path;
    }
    name = HOME + name.substring(real.length());
    return path instanceof File ? new File(name) : path instanceof Path ? Path.of(name) : name;
  }

  /** Whether the robot has left so many files open that the next battle could notice. */
  static boolean leftMany() {
    return openings > 0 && Natives.openFilesBelow(Layout.MAX_OPEN_FILES) > MAX_LEFT_OPEN;
  }

  private static void countOpening() {
    if (++openings % OPENINGS_BETWEEN_COUNTS == 0 && isShort()) {
      closeForgotten();
    }
  }

  private static boolean isShort() {
    int limit = Natives.fileLimit();
    return limit <= Layout.MAX_OPEN_FILES && limit - Natives.openFilesBelow(limit) < MIN_SPARE;
  }

  /**
   * Collects garbage, and waits for the JDK's own thread to close the files that nothing refers to.
   */
  private static void closeForgotten() {
    System.gc();
    boolean wasInterrupted = Thread.interrupted();
    for (int waits = 0; isShort(); waits++) {
      if (waits == 1000) {
        giveUp();
      }
      LockSupport.parkNanos(Time.NANOS_PER_MILLI);
    }
    if (wasInterrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static void giveUp() {
    int limit = Natives.fileLimit();
    if (limit < Layout.MAX_OPEN_FILES) {
      Incidents.blameMachine(
          Layout.MACHINE_LACKS_FILES,
          "a process may have only "
              + limit
              + " files open, and a robot is promised "
              + Layout.MAX_OPEN_FILES);
    }
    Incidents.abandon(
        IncidentKind.OVER_LIMIT, "it holds about " + limit + " files open; close them");
  }
}
