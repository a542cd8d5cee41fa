package tankard.hooks;

/** Thrown into a robot that has done more work in one turn than the budget allows. */
public final class OverBudget extends Error {
  private static final long serialVersionUID = 1;

  OverBudget() {
    super("it ran more than " + Meter.BUDGET / 1_000_000_000 + " billion instructions in one turn");
  }
}
