package jdk.internal.misc;

import java.lang.reflect.Field;

/**
 * A declaration of the JDK's own class, which is not part of Java 17's API. The shim is compiled
 * against it, and it is left out of the jar.
 */
public final class Unsafe {
  private Unsafe() {}

  public static native Unsafe getUnsafe();

  public native long staticFieldOffset(Field field);

  public native long objectFieldOffset(Field field);

  public native Object getReference(Object object, long offset);

  public native void putReference(Object object, long offset, Object value);

  public native long getLong(Object object, long offset);

  public native void putLong(Object object, long offset, long value);

  public native int getInt(Object object, long offset);

  public native void putInt(Object object, long offset, int value);

  public native byte getByte(Object object, long offset);

  public native void putByte(Object object, long offset, byte value);
}
