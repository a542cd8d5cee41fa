package tankard.hooks;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import jdk.internal.misc.Unsafe;

/**
 * One lane's values of the static fields that belong to a battle: the robot's, and the shim's own.
 * The lanes share their classes and compiled code, so only the running lane's values are in the
 * fields, and they are exchanged on each switch. A new lane's values are all zero.
 */
public final class LaneStatics {
  private static final Unsafe UNSAFE = Unsafe.getUnsafe();

  private static final Places REFERENCES = new Places();
  private static final Places LONGS = new Places();
  private static final Places INTS = new Places();
  private static final Places BYTES = new Places();

  /** The lane whose values are in the fields. */
  private static LaneStatics current = new LaneStatics();

  static {
    for (Class<?> type :
        List.of(
            Meter.class,
            RandomStreams.class,
            Statics.class,
            Time.class,
            VirtualSystem.class,
            WeakReferents.class)) {
      add(type);
    }
    addField(System.class, System.class, "out");
    addField(System.class, System.class, "err");
  }

  private Object[] references = {};
  private long[] longs = {};
  private int[] ints = {};
  private byte[] bytes = {};

  /** Where the fields of one width lie in memory. */
  private static final class Places {
    Object[] objects = new Object[16];
    long[] offsets = new long[16];
    int count;

    void add(Object object, long offset) {
      if (count == offsets.length) {
        objects = Arrays.copyOf(objects, 2 * count);
        offsets = Arrays.copyOf(offsets, 2 * count);
      }
      objects[count] = object;
      offsets[count++] = offset;
    }
  }

  /** Makes the values of a lane that has yet to run. */
  public LaneStatics() {}

  /** Gives each lane its own values of this class's static fields, but for the final ones. */
  public static void add(Class<?> type) {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
        addField(type, field);
      }
    }
    if (type.isEnum()) {
      for (String cache : Statics.ENUM_CACHES) {
        addField(type, Class.class, cache);
      }
    }
  }

  private static void addField(Object object, Class<?> declarer, String name) {
    try {
      addField(object, declarer.getDeclaredField(name));
    } catch (NoSuchFieldException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Adds a field of this object. HotSpot keeps static fields in their class's object. */
  private static void addField(Object object, Field field) {
    boolean isStatic = Modifier.isStatic(field.getModifiers());
    long offset = isStatic ? UNSAFE.staticFieldOffset(field) : UNSAFE.objectFieldOffset(field);
    switch (field.getType().descriptorString()) {
      case "J", "D" -> LONGS.add(object, offset);
      case "I", "F" -> INTS.add(object, offset);
      case "B", "Z" -> BYTES.add(object, offset);
      case "S", "C" -> {
        BYTES.add(object, offset);
        BYTES.add(object, offset + 1);
      }
      default -> REFERENCES.add(object, offset);
    }
  }

  boolean isCurrent() {
    return this == current;
  }

  /** Saves the fields' values in the lane that was running, and puts this lane's in their place. */
  void makeCurrent() {
    LaneStatics last = current;
    current = this;
    last.makeRoom();
    makeRoom();
    exchangeReferences(last.references, references);
    exchangeLongs(last.longs, longs);
    exchangeInts(last.ints, ints);
    exchangeBytes(last.bytes, bytes);
  }

  private void makeRoom() {
    int room = references.length + longs.length + ints.length + bytes.length;
    if (room < REFERENCES.count + LONGS.count + INTS.count + BYTES.count) {
      references = Arrays.copyOf(references, REFERENCES.count);
      longs = Arrays.copyOf(longs, LONGS.count);
      ints = Arrays.copyOf(ints, INTS.count);
      bytes = Arrays.copyOf(bytes, BYTES.count);
    }
  }

  private static void exchangeReferences(Object[] saved, Object[] next) {
    Object[] objects = REFERENCES.objects;
    long[] offsets = REFERENCES.offsets;
    for (int at = 0; at < next.length; at++) {
      saved[at] = UNSAFE.getReference(objects[at], offsets[at]);
      UNSAFE.putReference(objects[at], offsets[at], next[at]);
    }
  }

  private static void exchangeLongs(long[] saved, long[] next) {
    Object[] objects = LONGS.objects;
    long[] offsets = LONGS.offsets;
    for (int at = 0; at < next.length; at++) {
      saved[at] = UNSAFE.getLong(objects[at], offsets[at]);
      UNSAFE.putLong(objects[at], offsets[at], next[at]);
    }
  }

  private static void exchangeInts(int[] saved, int[] next) {
    Object[] objects = INTS.objects;
    long[] offsets = INTS.offsets;
    for (int at = 0; at < next.length; at++) {
      saved[at] = UNSAFE.getInt(objects[at], offsets[at]);
      UNSAFE.putInt(objects[at], offsets[at], next[at]);
    }
  }

  private static void exchangeBytes(byte[] saved, byte[] next) {
    Object[] objects = BYTES.objects;
    long[] offsets = BYTES.offsets;
    for (int at = 0; at < next.length; at++) {
      saved[at] = UNSAFE.getByte(objects[at], offsets[at]);
      UNSAFE.putByte(objects[at], offsets[at], next[at]);
    }
  }
}
