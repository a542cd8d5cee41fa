package hostile;

import java.io.IOException;
import java.io.UncheckedIOException;
import robocode.AdvancedRobot;
import robocode.RobocodeFileOutputStream;

/** Adds a byte to a file in each round. */
public class Tally extends AdvancedRobot {
  @Override
  public void run() {
    try (var file = new RobocodeFileOutputStream(getDataFile("count").getPath(), true)) {
      file.write(1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.println("battle " + getDataFile("count").length());
  }
}
