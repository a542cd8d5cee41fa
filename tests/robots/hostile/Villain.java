package hostile;

import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import robocode.AdvancedRobot;

/** On the fifth turn of the second round, does the misdeed that it is named after. */
public class Villain extends AdvancedRobot {
  private static final List<long[]> HOARD = new ArrayList<>();

  @Override
  public void run() {
    while (true) {
      if (getRoundNum() == 1 && getTime() == 5) {
        try {
          misbehave(getName());
        } catch (IOException | InterruptedException e) {
          throw new IllegalStateException(e);
        }
      }
      setAhead(100);
      setTurnRight(10);
      execute();
    }
  }

  private void misbehave(String deed) throws IOException, InterruptedException {
    switch (deed) {
      case "throw" -> throw new IllegalStateException("\033[31m<b>oops");
      case "recurse" -> misbehave(deed);
      case "exit" -> System.exit(0);
      case "halt" -> Runtime.getRuntime().halt(0);
      case "sleep" -> Thread.sleep(Long.MAX_VALUE);
      case "block" -> new CountDownLatch(1).await();
      case "nap" -> Thread.sleep(50_000);
      case "stall" -> new CountDownLatch(1).await(3, java.util.concurrent.TimeUnit.SECONDS);
      case "chatter" -> out.print("x".repeat(1_000_000));
      default -> repeat(deed);
    }
  }

  private void repeat(String deed) throws IOException {
    for (int count = 0; true; count++) {
      switch (deed) {
        case "hoard" -> HOARD.add(new long[100_000]);
        case "spawn" ->
            new Thread(() -> new java.util.concurrent.Semaphore(0).acquireUninterruptibly())
                .start();
        case "fill" -> {
          try (FileOutputStream file = new FileOutputStream(folder() + "/" + count)) {
            file.write(new byte[100_000]);
          }
        }
        case "litter" -> new java.io.File(folder(), "" + count).createNewFile();
        default -> throw new IllegalArgumentException(deed);
      }
    }
  }

  private java.io.File folder;

  private java.io.File folder() {
    if (folder == null) {
      folder = getDataDirectory();
    }
    return folder;
  }
}
