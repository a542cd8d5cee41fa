package probe;

import java.io.File;
import java.io.Writer;
import java.nio.file.Files;
import robocode.RobocodeFileWriter;

/** Copies of it append to one file, so the file shows the order in which they ran. */
public class Diarist extends Witness {
  @Override
  public void run() {
    File diary = getDataFile("diary");
    for (int i = 0; i < 10; i++) {
      attempt(
          "writing",
          () -> {
            try (Writer writer = new RobocodeFileWriter(diary.getPath(), true)) {
              writer.write(getName().charAt(getName().length() - 2));
            }
            say(Files.readString(diary.toPath()));
          });
      execute();
    }
  }
}
