package tankard.hooks;

import java.util.Random;

/** The replacement for {@code ThreadLocalRandom}, whose numbers depend on the thread's id. */
public final class LocalRandom extends Random {
  private static final long serialVersionUID = 1;

  LocalRandom(long seed) {
    super(seed);
  }

  public static LocalRandom current() {
    return (LocalRandom) RandomStreams.other();
  }
}
