package jdk.internal.vm;

/**
 * A declaration of the JDK's own class, which is not part of Java 17's API. The shim is compiled
 * against it, and it is left out of the jar.
 */
public class Continuation {
  public Continuation(ContinuationScope scope, Runnable target) {}

  public static native boolean yield(ContinuationScope scope);

  public final native void run();
}
