package probe;

/** Breaks a different limit in each round. The limit on calls trips only once in a battle. */
public class Glutton extends Witness {
  @Override
  public void run() {
    int calls = 0;
    try {
      switch (getRoundNum()) {
        case 0 -> {
          for (int i = 0; i < 300; i++) {
            addCustomEvent(when("number " + i, i % 100, () -> getTime() == 2));
          }
        }
        case 1, 2 -> {
          execute();
          for (; calls < 12_000; calls++) {
            spend();
          }
        }
        default -> throw new IllegalStateException("three rounds are enough");
      }
      ahead(50);
    } finally {
      say("calls made:", calls);
    }
  }

  void spend() {
    getX();
  }
}
