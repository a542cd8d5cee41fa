package robocode;

import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.OutputStream;
import robocode.exception.RobotException;
import tankard.runtime.DataFiles;

/**
 * A stream that writes a file in the robot's data folder. Get the file from {@link
 * AdvancedRobot#getDataFile}.
 *
 * <p>The folder may hold 200,000 bytes. A write that would pass that closes the stream and throws
 * an {@link IOException}. At most five streams may be open at once, so close each after use.
 */
public class RobocodeFileOutputStream extends OutputStream {
  private final String name;
  private final OutputStream file;

  /** Opens a file, and empties it if it exists. */
  public RobocodeFileOutputStream(File file) throws IOException {
    this(file.getPath());
  }

  /** Opens the file at this path, and empties it if it exists. */
  public RobocodeFileOutputStream(String name) throws IOException {
    this(name, false);
  }

  /** Opens the file at this path. With {@code append}, writing goes on from its end. */
  public RobocodeFileOutputStream(String name, boolean append) throws IOException {
    this.name = name;
    this.file = DataFiles.open(name, append);
  }

  /**
   * Always throws {@link RobotException}, since a descriptor could be any file.
   *
   * @deprecated Use {@link #RobocodeFileOutputStream(File)}.
   */
  @Deprecated
  public RobocodeFileOutputStream(FileDescriptor descriptor) {
    throw new RobotException(
        "Creating a RobocodeFileOutputStream with a FileDescriptor is not supported.");
  }

  /** The path that was opened. */
  public final String getName() {
    return name;
  }

  @Override
  public final void write(int value) throws IOException {
    file.write(value);
  }

  @Override
  public final void write(byte[] bytes) throws IOException {
    file.write(bytes);
  }

  @Override
  public final void write(byte[] bytes, int offset, int length) throws IOException {
    file.write(bytes, offset, length);
  }

  @Override
  public final void flush() throws IOException {
    file.flush();
  }

  @Override
  public final void close() throws IOException {
    file.close();
  }
}
