package robocode;

import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.OutputStream;
import robocode.exception.RobotException;
import tankard.runtime.DataFiles;

/** Writes a file in the robot's data folder, within its quota. */
public class RobocodeFileOutputStream extends OutputStream {
  private final String name;
  private final OutputStream file;

  public RobocodeFileOutputStream(File file) throws IOException {
    this(file.getPath());
  }

  public RobocodeFileOutputStream(String name) throws IOException {
    this(name, false);
  }

  public RobocodeFileOutputStream(String name, boolean append) throws IOException {
    this.name = name;
    this.file = DataFiles.open(name, append);
  }

  /** Always fails: a descriptor could be any file. */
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
