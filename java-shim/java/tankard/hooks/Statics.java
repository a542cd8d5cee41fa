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
 * Puts one class loader's statics back as they were before its first battle, through the methods
 * that the rewriter adds to a warm jar's classes. Such a jar starts no threads.
 */
public final class Statics {
  private static Statics current;

  private final ClassLoader loader;
  private final boolean warm;

  /** Classes whose initialisers are run again between battles. */
  private final List<String> early = new ArrayList<>();

  /** Classes that this battle has initialised on first use, and those for which that failed. */
  private final List<String> started = new ArrayList<>();

  private final Set<String> failed = new HashSet<>();
  private final Map<Class<?>, MethodHandle> guards = new HashMap<>();

  /** How many real initialisers have begun and not ended well. The JVM never retries one. */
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

  /** Unlike getDeclaredMethod, this works for a class whose other methods name absent classes. */
  private static MethodHandle method(Class<?> type, String name)
      throws ReflectiveOperationException {
    return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
        .findStatic(type, name, MethodType.methodType(void.class));
  }

  /** Does for this battle what the JVM does once when reflection or deserializing uses a class. */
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

  public static void early(String name) {
    current.early.add(name);
  }

  public static void enter() {
    current.unfinished++;
    Meter.pause();
  }

  public static void leave() {
    Meter.resume();
    current.unfinished--;
  }

  public static void abort() {
    Meter.resume();
  }

  public static void starting(String name) {
    if (current.failed.contains(name)) {
      throw new NoClassDefFoundError("Could not initialize class " + name);
    }
    current.started.add(name);
  }

  public static Error failed(Throwable thrown, String name) {
    current.failed.add(name);
    return asError(thrown);
  }
}
