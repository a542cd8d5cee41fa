package tankard.runtime;

import java.util.HashMap;
import java.util.Map;

/**
 * Chooses identity hash codes that repeat. Each class counts its own objects, so what the JDK
 * hashes for itself, which differs by release and between a first and a later battle, shifts
 * nothing.
 */
final class IdentityHashes {
  private static final Map<String, int[]> counts = new HashMap<>();

  private IdentityHashes() {}

  static synchronized void beginBattle() {
    counts.clear();
  }

  /** Called from Rust, once for each object. What may outlive a battle is hashed by its name. */
  static synchronized int choose(Object object) {
    if (object instanceof Enum<?> constant) {
      return mix(constant.getDeclaringClass().getName(), constant.ordinal());
    }
    if (object instanceof Class<?> type) {
      // A robot's class may get HotSpot's 1 first, so it gets the same from here.
      return type.getClassLoader() == null ? mix(type.getName(), 0) : 1;
    }
    if (object.getClass().isHidden()) {
      return 1;
    }
    String type = object.getClass().getName();
    int[] count = counts.get(type);
    if (count == null) {
      count = new int[1];
      counts.put(type, count);
    }
    return mix(type, count[0]++);
  }

  /** From 1 to 2^31 - 1, as an object's header requires. */
  private static int mix(String name, int number) {
    long bits = ((long) name.hashCode() << 32 ^ number) * 0x9e3779b97f4a7c15L;
    bits = (bits ^ bits >>> 32) * 0x9e3779b97f4a7c15L;
    return Math.max(1, (int) (bits >>> 33));
  }
}
