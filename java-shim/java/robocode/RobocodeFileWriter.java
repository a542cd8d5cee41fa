package robocode;

import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.OutputStreamWriter;

/** Writes text through a {@link RobocodeFileOutputStream}. */
public class RobocodeFileWriter extends OutputStreamWriter {
  public RobocodeFileWriter(File file) throws IOException {
    super(new RobocodeFileOutputStream(file));
  }

  public RobocodeFileWriter(String name) throws IOException {
    super(new RobocodeFileOutputStream(name));
  }

  public RobocodeFileWriter(String name, boolean append) throws IOException {
    super(new RobocodeFileOutputStream(name, append));
  }

  /** Always fails: a descriptor could be any file. */
  @SuppressWarnings("deprecation")
  public RobocodeFileWriter(FileDescriptor descriptor) {
    super(new RobocodeFileOutputStream(descriptor));
  }
}
