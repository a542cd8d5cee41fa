package tankard.hooks;

import java.util.Map;
import java.util.WeakHashMap;

/** The replacement for {@code WeakHashMap}, whose keys {@link WeakReferents} keeps alive. */
public class PinningMap extends WeakHashMap<Object, Object> {
  public PinningMap() {}

  public PinningMap(int capacity) {
    super(capacity);
  }

  public PinningMap(int capacity, float loadFactor) {
    super(capacity, loadFactor);
  }

  public PinningMap(Map<?, ?> entries) {
    super(entries);
  }

  public static PinningMap newWeakHashMap(int entries) {
    return new PinningMap((int) Math.ceil(entries / 0.75));
  }

  /** Adds an entry and pins its key. Every other way of adding an entry comes through here. */
  @Override
  public Object put(Object key, Object value) {
    Object old = super.put(key, value);
    if (old == null) {
      WeakReferents.pin(key);
    }
    return old;
  }
}
