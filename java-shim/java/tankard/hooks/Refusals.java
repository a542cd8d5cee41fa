package tankard.hooks;

import tankard.runtime.IncidentKind;
import tankard.runtime.Incidents;

/** The reports for a robot that uses something that the rules refuse, or that cannot repeat. */
public final class Refusals {
  private static boolean sandboxed = true;

  private Refusals() {}

  static void beginBattle(boolean inSandbox) {
    sandboxed = inSandbox;
  }

  /** Whether refusals are enforced, which they are unless the sandbox is off. */
  static boolean apply() {
    return sandboxed;
  }

  /** Reports a forbidden use, and throws {@code SecurityException} unless the sandbox is off. */
  public static void deny(String what) {
    confined(what);
    if (sandboxed) {
      throw new SecurityException("robots may not use " + what);
    }
  }

  /** Reports something that the kernel goes on to refuse, unless the sandbox is off. */
  public static void confined(String what) {
    if (sandboxed) {
      Incidents.report(IncidentKind.DENIED, "robots may not use " + what);
    } else {
      Incidents.report(
          IncidentKind.OUTSIDE_RULES, "it used " + what + ", which the sandbox would refuse");
    }
  }

  /** Marks the battle as one that may not repeat, because the robot used this. */
  public static void mark(String what) {
    Incidents.report(
        IncidentKind.UNREPEATABLE, "it used " + what + ", which differs from run to run");
  }
}
