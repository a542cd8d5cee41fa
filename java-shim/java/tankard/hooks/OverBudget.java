package tankard.hooks;

/** The error that is thrown into a robot that does more work in one turn than its budget allows. */
public final class OverBudget extends Error {
  private static final long serialVersionUID = 1;

  OverBudget(long budget, boolean wasCut) {
    super(
        "it ran more than "
            + (budget % 1_000_000_000 == 0
                ? budget / 1_000_000_000 + " billion"
                : budget / 1_000_000 + " million")
            + " instructions in one turn"
            + (wasCut ? ", which is its budget since it last ran out" : ""));
  }
}
