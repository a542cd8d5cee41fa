package tankard.hooks;

import java.util.concurrent.CompletableFuture;
import tankard.runtime.IncidentKind;
import tankard.runtime.Incidents;

/**
 * Sees each exception that ends in a handler, the robot's or ours. The stack may be all but full
 * then, so what matters is only noted, and is reported when the turn ends.
 */
public final class Caught {
  private static final int MAX_CAUSES = 8;

  private static boolean any;
  private static VirtualMachineError exhaustion;
  private static Throwable javaError;
  private static Throwable jdkError;
  private static Throwable blank;
  private static boolean keepsTraces;

  private Caught() {}

  public static void see(Throwable thrown) {
    Throwable each = thrown;
    for (int depth = 0; each != null && depth < MAX_CAUSES; depth++) {
      if (each instanceof LinkageError || each instanceof InternalError || missesJdkPart(each)) {
        javaError = each;
        any = true;
        jdkError = comesFromJdk(each) ? each : jdkError;
      } else if (each instanceof VirtualMachineError error) {
        exhaustion = error;
        any = true;
      }
      each = isJdks(each) ? each.getCause() : null;
    }
  }

  /** Sees a stage of a future, which catches whatever the robot's function throws. */
  public static Object stage(Object stage) {
    if (stage instanceof CompletableFuture<?> future
        && future.getClass().getClassLoader() == null) {
      future.whenComplete((result, thrown) -> see(thrown));
    }
    return stage;
  }

  /**
   * Sees an exception that the robot looks at. Optimised code throws the JVM's own exceptions with
   * no message or trace, once it has seen them thrown. Robots that end their loops by throwing need
   * that speed, so it lasts until one is read.
   */
  public static void read(Object object) {
    if (object instanceof Throwable thrown && isImplicit(thrown)) {
      if (!keepsTraces) {
        Natives.keepTraces();
        keepsTraces = true;
      }
      if (isBlank(thrown)) {
        blank = thrown;
        any = true;
      }
    }
  }

  /** Whether optimised code has left out its message and its trace. */
  public static boolean isBlank(Throwable thrown) {
    return isImplicit(thrown) && thrown.getMessage() == null && thrown.getStackTrace().length == 0;
  }

  private static boolean isImplicit(Throwable thrown) {
    Class<?> type = thrown.getClass();
    return type == NullPointerException.class
        || type == ArrayIndexOutOfBoundsException.class
        || type == ArithmeticException.class
        || type == ClassCastException.class
        || type == ArrayStoreException.class;
  }

  /** The methods of any other class are the robot's code, which must not run here. */
  private static boolean isJdks(Throwable thrown) {
    return thrown.getClass().getClassLoader() == null;
  }

  /** Whether it tells of something that this Java lacks, as opposed to a fault of the jar. */
  private static boolean comesFromJdk(Throwable thrown) {
    return thrown instanceof InternalError
        || thrown instanceof UnsatisfiedLinkError
        || thrown instanceof UnsupportedClassVersionError
        || thrown instanceof IncompatibleClassChangeError
        || missesJdkPart(thrown);
  }

  private static boolean missesJdkPart(Throwable thrown) {
    Class<?> type = thrown.getClass();
    if (type != NoClassDefFoundError.class
        && type != ClassNotFoundException.class
        && type != NoSuchMethodException.class) {
      return false;
    }
    String name = String.valueOf(thrown.getMessage()).replace("Could not initialize class ", "");
    return RobotLoader.isJdks(name.replace('/', '.'));
  }

  /** Reports what the turn has met, and says whether that ties the battle to this Java. */
  public static boolean endTurn() {
    return any && report();
  }

  private static boolean report() {
    if (exhaustion != null) {
      Incidents.checkForLackOfThreads(exhaustion);
      String what = exhaustion instanceof StackOverflowError ? "stack" : "heap";
      Incidents.report(
          IncidentKind.UNREPEATABLE, "it filled its " + what + ", and caught the error");
    }
    if (jdkError != null) {
      String error = isJdks(jdkError) ? jdkError.toString() : jdkError.getClass().getName();
      Incidents.report(
          IncidentKind.UNREPEATABLE, "it may play differently on another Java, after " + error);
    }
    if (blank != null) {
      Refusals.mark("the text of an often thrown " + blank.getClass().getName());
    }
    boolean isTied = javaError != null;
    exhaustion = null;
    javaError = null;
    jdkError = null;
    blank = null;
    any = false;
    return isTied;
  }
}
