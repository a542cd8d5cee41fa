package tankard.runtime;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tankard.hooks.Threads;

/**
 * Chooses identity hash codes that repeat. Each class counts its own objects, so what the JDK
 * hashes for itself, which differs by release and between a first and a later battle, shifts
 * nothing.
 */
final class IdentityHashes {
  /** The JDK's immutable classes that have constants, which may outlive a battle. */
  private static final List<String> VALUE_CLASSES =
      List.of(
          "java.awt.Color",
          "java.math.BigDecimal",
          "java.math.BigInteger",
          "java.time.Duration",
          "java.util.Locale",
          "java.util.logging.Level");

  /** How many objects of each class have been hashed in this battle, by the class's name. */
  private static Map<String, int[]> counts = new HashMap<>();

  private IdentityHashes() {}

  static synchronized void beginBattle() {
    counts = new HashMap<>();
  }

  /**
   * Returns the hash code for an object that has none. Rust calls this. An object that may outlive
   * a battle is hashed by its value.
   */
  static synchronized int choose(Object object) {
    if (object instanceof Enum<?> constant) {
      return mix(constant.getDeclaringClass().getName(), constant.ordinal());
    }
    // HotSpot has given some classes its 1 before this runs, so all get that.
    if (object instanceof Class || object.getClass().isHidden()) {
      return 1;
    }
    if (mayBeConstant(object)) {
      return mix(object.getClass().getName(), object.hashCode());
    }
    String type = object.getClass().getName();
    if (counts == null) {
      // A new lane has begun no battle yet.
      return 1;
    }
    int[] count = counts.get(type);
    if (count == null) {
      count = new int[1];
      counts.put(type, count);
    }
    return mix(type, count[0]++);
  }

  /**
   * Whether the object's lock is free and no thread of the robot's could take it. Rust calls this.
   */
  static boolean mayLock(Object object) {
    return !Threads.any() && !Thread.holdsLock(object);
  }

  /** Whether an object is a value that a literal, a cache or a constant of the JDK may hold. */
  private static boolean mayBeConstant(Object object) {
    if (object instanceof Integer || object instanceof Long || object instanceof Short) {
      return ((Number) object).longValue() == ((Number) object).byteValue();
    }
    return object instanceof String
        || object instanceof Boolean
        || object instanceof Byte
        || object instanceof Character
        || object.getClass().getClassLoader() == null
            && VALUE_CLASSES.contains(object.getClass().getName());
  }

  /** Mixes a name and a number into a hash code from 1 to 2^31 - 1, as a header requires. */
  private static int mix(String name, int number) {
    long bits = ((long) name.hashCode() << 32 ^ number) * 0x9e3779b97f4a7c15L;
    bits = (bits ^ bits >>> 32) * 0x9e3779b97f4a7c15L;
    return Math.max(1, (int) (bits >>> 33));
  }
}
