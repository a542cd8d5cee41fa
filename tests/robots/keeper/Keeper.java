package keeper;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import robocode.AdvancedRobot;
import robocode.RobocodeFileOutputStream;

/**
 * Writes its file again in each round, a kilobyte longer, and ignores any failure. Under the name
 * "raw" it does not use classic's stream. It waits ten turns first.
 */
public class Keeper extends AdvancedRobot {
  @Override
  public void run() {
    for (int turn = 0; turn < 10; turn++) {
      execute();
    }
    File file = getDataFile("memory");
    byte[] memory = new byte[(int) file.length() + 1000];
    try (OutputStream stream =
        getName().equals("raw") ? new FileOutputStream(file) : new RobocodeFileOutputStream(file)) {
      stream.write(memory);
    } catch (IOException e) {
      out.println(e);
    }
  }
}
