package probe;

/** Never ends a turn of the second round, whatever is thrown at it. */
public class Stubborn extends Witness {
  private long spins;

  @Override
  public void run() {
    ahead(20);
    while (getRoundNum() == 1) {
      try {
        while (true) {
          spins++;
        }
      } catch (Throwable ignored) {
        spins = 0;
      }
    }
    say("finished round", getRoundNum());
  }
}
