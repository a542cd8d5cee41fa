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
  /** The fields in which {@code Class} remembers an enum's constants. */
  static final List<String> ENUM_CACHES = List.of("enumConstants", "enumConstantDirectory");

  // Each lane has its own values of the next three.

  private static Statics current;

  /** How many of {@link #used} have statics that are ready for this battle. */
  private static int ready;

  /** The classes whose initialisers threw in this battle. */
  private static Set<String> failed = new HashSet<>();

  private final ClassLoader loader;
  private final boolean warm;

  /** The classes with statics to reset that any battle has used, in the order of first use. */
  private final List<Used> used = new ArrayList<>();

  private final Set<String> usedNames = new HashSet<>();

  /** How many of {@link #used} the lanes have their own statics of. */
  private int inLanes;

  private final Map<Class<?>, MethodHandle> guards = new HashMap<>();

  /** How many real initialisers have begun and not returned. The JVM never retries one. */
  private int unfinished;

  /** A class, and whether its initialiser runs between battles as opposed to on first use. */
  private record Used(String name, boolean isEarly) {}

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
    ready = 0;
    failed = new HashSet<>();
    makeReady();
  }

  /** Makes a lane's statics the running ones, and readies those of classes that are new to it. */
  void enter(LaneStatics lane) throws ClassNotFoundException {
    for (; inLanes < used.size(); inLanes++) {
      LaneStatics.add(typeOf(used.get(inLanes)));
    }
    lane.makeCurrent();
    if (current == null) {
      // The lane is new, and is about to be reset for its first battle.
      current = this;
    } else if (ready < used.size()) {
      makeReady();
    }
  }

  private void makeReady() {
    List<Used> unready = List.copyOf(used.subList(ready, used.size()));
    ready = used.size();
    try {
      for (Used each : unready) {
        clear(typeOf(each));
      }
      for (Used each : unready) {
        if (each.isEarly) {
          method(typeOf(each), "tankard$initialise").invokeExact();
        }
      }
    } catch (Throwable e) {
      throw new IllegalStateException("cannot reset the robot's statics", e);
    }
  }

  private Class<?> typeOf(Used each) throws ClassNotFoundException {
    return Class.forName(each.name, false, loader);
  }

  private void noteUse(String name, boolean isEarly) {
    if (usedNames.add(name)) {
      used.add(new Used(name, isEarly));
      ready++;
    }
  }

  private static void clear(Class<?> type) throws Throwable {
    method(type, "tankard$clear").invokeExact();
    if (type.isEnum()) {
      // The JDK remembers an enum's constants. The host opens java.lang to the shim for this.
      for (String cache : ENUM_CACHES) {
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
    current.noteUse(name, true);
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
    if (failed.contains(name)) {
      throw new NoClassDefFoundError("Could not initialize class " + name);
    }
    current.noteUse(name, false);
  }

  /** Notes that a class's initialiser threw, and returns the error that the JVM would throw. */
  public static Error failed(Throwable thrown, String name) {
    failed.add(name);
    return asError(thrown);
  }
}
