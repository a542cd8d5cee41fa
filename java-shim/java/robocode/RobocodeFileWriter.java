package robocode;

import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.OutputStreamWriter;

/**
 * A writer of text to a file in the robot's data folder. Get the file from {@link
 * AdvancedRobot#getDataFile}. The limits of {@link RobocodeFileOutputStream} apply.
 */
public class RobocodeFileWriter extends OutputStreamWriter {
  /** Opens a file, and empties it if it exists. */
  public RobocodeFileWriter(File file) throws IOException {
    super(new RobocodeFileOutputStream(file));
  }

  /** Opens the file at this path, and empties it if it exists. */
  public RobocodeFileWriter(String name) throws IOException {
    super(new RobocodeFileOutputStream(name));
  }

  /** Opens the file at this path. With {@code append}, writing goes on from its end. */
  public RobocodeFileWriter(String name, boolean append) throws IOException {
    super(new RobocodeFileOutputStream(name, append));
  }

  /**
   * Always throws {@link robocode.exception.RobotException}, since a descriptor could be any file.
   */
  @SuppressWarnings("deprecation")
  public RobocodeFileWriter(FileDescriptor descriptor) {
    super(new RobocodeFileOutputStream(descriptor));
  }
}
