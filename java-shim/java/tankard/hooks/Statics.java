package tankard.hooks;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The record of which classes a robot has initialised, so that their static fields can be reset
 * between battles. It works through the methods that the rewriter adds to the classes of a warm
 * jar: one whose process may play again. Such a jar starts no threads.
 */
public final class Statics {
  private static Statics current;

  private final ClassLoader loader;
  private final boolean warm;

  /** Classes whose initialisers are run again between battles. */
  private final List<String> early = new ArrayList<>();

  /** Classes that this battle has initialised on first use. */
  private final List<String> started = new ArrayList<>();

  /** The classes among {@link #started} whose initialisers threw. */
  private final Set<String> failed = new HashSet<>();

  private final Map<Class<?>, MethodHandle> guards = new HashMap<>();

  /** How many real initialisers have begun and not returned. The JVM never retries one. */
  private int unfinished;

  Statics(ClassLoader loader, boolean warm) {
    this.loader = loader;
    this.warm = warm;
  }

  void makeCurrent() {
    current = this;
  }

  boolean canReset() {
    return warm && unfinished == 0;
  }

  void reset() {
    try {
      for (List<String> names : List.of(started, early)) {
        for (String name : names) {
          clear(Class.forName(name, false, loader));
        }
      }
      started.clear();
      failed.clear();
      for (String name : early) {
        method(Class.forName(name, false, loader), "tankard$initialise").invokeExact();
      }
    } catch (Throwable e) {
      throw new IllegalStateException("cannot reset the robot's statics", e);
    }
  }

  private static void clear(Class<?> type) throws Throwable {
    method(type, "tankard$clear").invokeExact();
    if (type.isEnum()) {
      // The JDK remembers an enum's constants. The host opens java.lang to the shim for this.
      for (String cache : List.of("enumConstants", "enumConstantDirectory")) {
        Field field = Class.class.getDeclaredField(cache);
        field.setAccessible(true);
        field.set(type, null);
      }
    }
  }

  /**
   * Finds a method that the rewriter added. Unlike {@code getDeclaredMethod}, this works for a
   * class whose other methods name absent classes.
   */
  private static MethodHandle method(Class<?> type, String name)
      throws ReflectiveOperationException {
    return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
        .findStatic(type, name, MethodType.methodType(void.class));
  }

  /**
   * Initialises a class for this battle, as the JVM does once when reflection or deserializing uses
   * it.
   */
  void initialise(Class<?> type) {
    if (!warm || type.getClassLoader() != loader || type.isArray()) {
      return;
    }
    if (!guards.containsKey(type)) {
      guards.put(type, guardOf(type));
    }
    try {
      if (guards.get(type) != null) {
        guards.get(type).invokeExact();
      }
    } catch (Throwable e) {
      throw asError(e);
    }
  }

  private static MethodHandle guardOf(Class<?> type) {
    try {
      return method(type, "tankard$guard");
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }

  private static Error asError(Throwable thrown) {
    return thrown instanceof Error error ? error : new ExceptionInInitializerError(thrown);
  }

  /** Notes a class whose initialiser is to be run again between battles. */
  public static void early(String name) {
    current.early.add(name);
  }

  /** Notes that a real initialiser has begun, and pauses the meter. */
  public static void enter() {
    current.unfinished++;
    Meter.pause();
  }

  /** Notes that a real initialiser has returned. */
  public static void leave() {
    Meter.resume();
    current.unfinished--;
  }

  /** Resumes the meter after a real initialiser has thrown. */
  public static void abort() {
    Meter.resume();
  }

  /** Notes a class's first use in this battle, and throws if its initialiser has failed before. */
  public static void starting(String name) {
    if (current.failed.contains(name)) {
      throw new NoClassDefFoundError("Could not initialize class " + name);
    }
    current.started.add(name);
  }

  /** Notes that a class's initialiser threw, and returns the error that the JVM would throw. */
  public static Error failed(Throwable thrown, String name) {
    current.failed.add(name);
    return asError(thrown);
  }
}
