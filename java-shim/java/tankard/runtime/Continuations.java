package tankard.runtime;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * The JDK's internal continuations: stacks that one thread can leave and come back to. The shim is
 * compiled for Java 17, which has none, so it reaches them through handles.
 */
final class Continuations {
  private static final MethodHandle CREATE;
  private static final MethodHandle RUN;
  private static final MethodHandle YIELD;

  static {
    try {
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      Class<?> type = Class.forName("jdk.internal.vm.Continuation");
      Class<?> scopeType = Class.forName("jdk.internal.vm.ContinuationScope");
      Object scope = scopeType.getConstructor(String.class).newInstance("lane");
      CREATE =
          lookup
              .findConstructor(type, MethodType.methodType(void.class, scopeType, Runnable.class))
              .bindTo(scope)
              .asType(MethodType.methodType(Object.class, Runnable.class));
      RUN =
          lookup
              .findVirtual(type, "run", MethodType.methodType(void.class))
              .asType(MethodType.methodType(void.class, Object.class));
      YIELD =
          lookup
              .findStatic(type, "yield", MethodType.methodType(boolean.class, scopeType))
              .bindTo(scope);
    } catch (ReflectiveOperationException e) {
      throw new ExceptionInInitializerError(e);
    }
  }

  private Continuations() {}

  /** A continuation that has yet to start on this work. */
  static Object create(Runnable work) throws Throwable {
    return (Object) CREATE.invokeExact(work);
  }

  /** Runs a continuation until it is suspended or its work is done. */
  static void resume(Object continuation) throws Throwable {
    RUN.invokeExact(continuation);
  }

  /** Leaves the running continuation, and returns when it is resumed. */
  static void suspend() {
    try {
      boolean unused = (boolean) YIELD.invokeExact();
    } catch (Throwable e) {
      // As inside a static initialiser, or on a full stack.
      Lanes.giveUp("its turn could not be suspended");
    }
  }
}
