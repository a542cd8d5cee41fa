package leaky;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import robocode.AdvancedRobot;

/** Lets go of nothing, in the way that it is named after. Any failure disables it. */
public class Leaker extends AdvancedRobot {
  private static final List<Object> KEPT = new ArrayList<>();

  @Override
  public void run() {
    switch (getName()) {
      case "forget" -> open(3000, false);
      case "keep" -> open(400, true);
      case "hoard" -> open(3000, true);
      case "deflate" -> {
        for (int count = 0; count < 20_000; count++) {
          new Deflater().finish();
        }
      }
      default -> KEPT.add(ByteBuffer.allocateDirect(40 << 20));
    }
  }

  private void open(int count, boolean keeps) {
    for (int opened = 0; opened < count; opened++) {
      try {
        Object stream = new FileInputStream(getDataFile("empty"));
        KEPT.add(keeps ? stream : null);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
