package drift;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.FutureTask;
import robocode.AdvancedRobot;

/** Does the thing that it is named after, none of which can repeat, and plays on. */
public class Chancy extends AdvancedRobot {
  Object kept;

  @Override
  public void run() {
    try {
      switch (getName()) {
        case "catch" -> descend();
        case "finally" -> swallow();
        case "future" -> kept = CompletableFuture.completedFuture(0).thenApply(it -> descend());
        case "task" -> new FutureTask<>(this::descend).run();
        case "skip" -> kept = new ConcurrentSkipListMap<String, String>();
        case "heap" -> kept = new long[100_000_000];
        case "weak" -> {
          for (int count = 0; count < 100; count++) {
            kept = new WeakReference<>(new byte[1 << 20]);
          }
        }
        case "space" -> kept = getDataDirectory().getUsableSpace();
        default -> new FileInputStream("/dev/urandom").close();
      }
    } catch (StackOverflowError | OutOfMemoryError e) {
      // It plays on.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private int descend() {
    return descend() + 1;
  }

  @SuppressWarnings("finally")
  private int swallow() {
    try {
      return descend();
    } finally {
      return 0;
    }
  }
}
