package tankard.hooks;

/** Thrown into a robot that has done more work in one turn than the budget allows. */
public final class OverBudget extends Error {
  private static final long serialVersionUID = 1;

  OverBudget() {
    super("The robot ran more than " + Meter.BUDGET + " instructions in one turn");
  }
}
