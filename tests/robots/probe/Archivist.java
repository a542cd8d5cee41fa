package probe;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import robocode.RobocodeFileOutputStream;
import robocode.RobocodeFileWriter;

/** Reads the files that its jar brings, and tries the limits on writing. */
public class Archivist extends Witness {
  @Override
  public void run() {
    list();
    for (String name : List.of("notes.properties", "old.zip", "missing.txt")) {
      attempt(name, () -> say(name, "holds", Files.readString(getDataFile(name).toPath()).trim()));
    }
    attempt("appending", () -> write("diary", 1000, true));
    attempt("replacing", () -> write("scratch", 5000 - 1000 * getRoundNum(), false));
    attempt("six streams", this::openSixStreams);
    if (getRoundNum() == 1) {
      attempt("too much", () -> write("hoard", 200_000, false));
      attempt("all that is left", () -> write("hoard", (int) getDataQuotaAvailable(), false));
      attempt("one more byte", () -> write("diary", 1, true));
      say("deleted", getDataFile("hoard").delete());
    }
    list();
  }

  private void list() {
    File[] files = getDataDirectory().listFiles();
    Arrays.sort(files);
    for (File file : files) {
      say(file.getName(), file.length());
    }
    say("quota left", getDataQuotaAvailable());
  }

  private void write(String name, int length, boolean append) throws IOException {
    try (OutputStream stream = new RobocodeFileOutputStream(getDataFile(name).getPath(), append)) {
      stream.write(new byte[length]);
    }
  }

  private void openSixStreams() throws IOException {
    List<Writer> open = new ArrayList<>();
    try {
      while (open.size() < 6) {
        open.add(new RobocodeFileWriter(getDataFile("stream" + open.size())));
      }
    } finally {
      say("streams opened:", open.size());
      for (Writer writer : open) {
        writer.close();
      }
    }
  }
}
