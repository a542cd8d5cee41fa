package tankard.hooks;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.function.Function;
import java.util.logging.ConsoleHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;

/**
 * The process's properties, memory and defaults as a robot sees them: the same on any machine, and
 * put back after each battle.
 */
public final class VirtualSystem {
  private static final long HEAP_BYTES = 512L << 20;

  /** The system properties. Every Java is taken for the oldest that tankard runs on. */
  private static final String PROPERTIES =
      """
      file.encoding=UTF-8
      file.separator=/
      java.awt.headless=true
      java.class.path=
      java.class.version=61.0
      java.home=/java
      java.io.tmpdir=/tmp
      java.library.path=
      java.runtime.name=OpenJDK Runtime Environment
      java.runtime.version=17
      java.specification.version=17
      java.vendor=tankard
      java.version=17
      java.vm.name=OpenJDK 64-Bit Server VM
      java.vm.specification.version=17
      java.vm.vendor=tankard
      java.vm.version=17
      line.separator=\\n
      os.arch=amd64
      os.name=Linux
      os.version=6
      path.separator=:
      user.country=US
      user.home=/
      user.language=en
      user.name=robot
      user.timezone=UTC
      """;

  /** For each kind of setting that the robot has touched, how to put it back. */
  private static final Map<String, Runnable> undo = new HashMap<>();

  private static Properties properties;

  private VirtualSystem() {}

  static synchronized void beginBattle() {
    for (Runnable step : undo.values()) {
      step.run();
    }
    undo.clear();
    properties = null;
  }

  public static void exit(int status) {
    throw new ExitCalled(status);
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  public static int processors(Runtime runtime) {
    return 1;
  }

  public static long totalMemory(Runtime runtime) {
    return HEAP_BYTES;
  }

  public static long freeMemory(Runtime runtime) {
    return HEAP_BYTES / 4 * 3;
  }

  /** Replaces {@code System.gc} with nothing, since a robot could see no effect of a collection. */
  public static void collect() {}

  public static void collect(Runtime runtime) {}

  public static Runtime.Version version() {
    return Runtime.Version.parse("17");
  }

  /**
   * The robot's own system properties. The real ones describe the machine, and the JDK acts on them
   * and remembers them.
   */
  public static synchronized Properties getProperties() {
    if (properties == null) {
      properties = new Properties();
      try {
        properties.load(new StringReader(PROPERTIES));
        properties.setProperty("user.dir", OpenFiles.HOME);
      } catch (IOException e) {
        throw new AssertionError(e);
      }
    }
    return properties;
  }

  public static synchronized void setProperties(Properties replacement) {
    properties = replacement;
  }

  public static String getProperty(String key) {
    return getProperties().getProperty(key);
  }

  public static String getProperty(String key, String fallback) {
    return getProperties().getProperty(key, fallback);
  }

  public static String setProperty(String key, String value) {
    return (String) getProperties().setProperty(key, value);
  }

  public static String clearProperty(String key) {
    return (String) getProperties().remove(key);
  }

  public static Integer getInteger(String key) {
    return getInteger(key, null);
  }

  public static Integer getInteger(String key, int fallback) {
    return getInteger(key, Integer.valueOf(fallback));
  }

  public static Integer getInteger(String key, Integer fallback) {
    return decoded(key, Integer::decode, fallback);
  }

  public static Long getLong(String key) {
    return getLong(key, null);
  }

  public static Long getLong(String key, long fallback) {
    return getLong(key, Long.valueOf(fallback));
  }

  public static Long getLong(String key, Long fallback) {
    return decoded(key, Long::decode, fallback);
  }

  public static boolean getBoolean(String key) {
    return decoded(key, Boolean::valueOf, false);
  }

  private static <T> T decoded(String key, Function<String, T> decode, T fallback) {
    String text = key == null ? null : getProperty(key);
    try {
      return text == null ? fallback : decode.apply(text);
    } catch (NumberFormatException e) {
      return fallback;
    }
  }

  public static synchronized void keepInput() {
    InputStream input = System.in;
    undo.putIfAbsent("input", () -> System.setIn(input));
  }

  public static synchronized void keepDefaults() {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    undo.putIfAbsent("locale", () -> Locale.setDefault(locale));
    undo.putIfAbsent("zone", () -> TimeZone.setDefault(zone));
  }

  public static synchronized void keepLoggers() {
    undo.putIfAbsent("loggers", Loggers::reset);
  }

  /**
   * The reset of loggers, in its own class so that {@code java.logging} loads only if it is used.
   */
  private static final class Loggers {
    /** Resets every logger. Handlers are not closed, since that could run the robot's code. */
    static void reset() {
      LogManager manager = LogManager.getLogManager();
      for (String name : Collections.list(manager.getLoggerNames())) {
        Logger logger = manager.getLogger(name);
        if (logger != null) {
          for (Handler handler : logger.getHandlers()) {
            logger.removeHandler(handler);
          }
          logger.setFilter(null);
          logger.setUseParentHandlers(true);
          logger.setLevel(name.isEmpty() ? Level.INFO : null);
        }
      }
      Logger.getLogger("").addHandler(new ConsoleHandler());
    }
  }
}
