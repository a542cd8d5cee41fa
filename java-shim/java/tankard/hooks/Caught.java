package tankard.hooks;

import java.util.concurrent.CompletableFuture;
import tankard.runtime.IncidentKind;
import tankard.runtime.Incidents;

/**
 * The hooks that inspect each exception that is caught, by the robot or by the runtime. The stack
 * may be all but full then, so findings are only noted, and are reported when the turn ends.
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

  /** Notes whether a caught exception, or one of its causes, depends on the machine or the Java. */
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

  /** Inspects the failure of a future's stage, which catches whatever the robot's code throws. */
  public static Object stage(Object stage) {
    if (stage instanceof CompletableFuture<?> future
        && future.getClass().getClassLoader() == null) {
      future.whenComplete((result, thrown) -> see(thrown));
    }
    return stage;
  }

  /**
   * Notes that the robot reads an exception's message or trace. Optimised code leaves both out of
   * the JVM's own exceptions, which is fast for robots that end their loops by throwing. The first
   * read turns that off.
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

  /** Whether optimised code has left out the exception's message and trace. */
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

  /**
   * Whether the exception's class is the JDK's. Any other's methods are robot code, not to be run.
   */
  private static boolean isJdks(Throwable thrown) {
    return thrown.getClass().getClassLoader() == null;
  }

  /** Whether the exception shows something that this Java lacks, and not a fault of the jar. */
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

  /** Reports the turn's findings, and returns whether they tie the battle to this Java. */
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
