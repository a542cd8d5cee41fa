package probe;

/** Is disabled inside a condition in the first round, and acts inside one in the third. */
public class Overthinker extends Witness {
  @Override
  public void run() {
    int round = getRoundNum();
    addCustomEvent(when("costly", 50, () -> getTime() == 3 && think(round)));
    ahead(50);
    say("finished round", round);
  }

  private boolean think(int round) {
    for (int i = 0; round == 0 && i < 10_000; i++) {
      getX();
    }
    if (round == 2) {
      execute();
    }
    return true;
  }
}
