package probe;

/** Clears its events on every turn, while one condition always holds. */
public class Forgetful extends Witness {
  @Override
  public void run() {
    addCustomEvent(when("always", 80, () -> getTime() <= 10));
    for (int i = 0; i < 10; i++) {
      clearAllEvents();
      execute();
    }
  }
}
