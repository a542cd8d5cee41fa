package tankard.hooks;

import tankard.runtime.IncidentKind;
import tankard.runtime.Incidents;

/** What happens when a robot uses something that the rules refuse, or that cannot repeat. */
public final class Refusals {
  private static boolean sandboxed = true;

  private Refusals() {}

  static void beginBattle(boolean inSandbox) {
    sandboxed = inSandbox;
  }

  static boolean apply() {
    return sandboxed;
  }

  /** Returns only if the sandbox is off. */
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

  public static void mark(String what) {
    Incidents.report(
        IncidentKind.UNREPEATABLE, "it used " + what + ", which differs from run to run");
  }
}
