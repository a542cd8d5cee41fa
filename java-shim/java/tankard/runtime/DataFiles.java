package tankard.runtime;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import robocode.exception.RobotException;
import tankard.hooks.OpenFiles;

/** A robot's data folder, with the quota counted as classic counts it. */
public final class DataFiles {
  private static final int MAX_OPEN_STREAMS = 5;

  /**
   * The C library's messages for failures that are the machine's fault. They are never translated,
   * because the process has a fixed locale.
   */
  private static final String[] MACHINE_ERRORS = {
    "No space left on device",
    "Disk quota exceeded",
    "Input/output error",
    "Too many open files in system",
    "Cannot allocate memory"
  };

  private static DataFiles current;

  final File folder;
  private final Briefing briefing;
  private final RobotClass robotClass;
  private final Console console;
  private final List<Stream> open = new ArrayList<>();
  private long used;
  private boolean warned;

  DataFiles(File folder, Briefing briefing, RobotClass robotClass, Console console) {
    this.folder = folder;
    this.briefing = briefing;
    this.robotClass = robotClass;
    this.console = console;
    used = briefing.quotaUsed;
  }

  /** Makes this the folder that streams count against, and closes those of the last battle. */
  void install() throws IOException {
    while (current != null && !current.open.isEmpty()) {
      current.open.get(0).close();
    }
    current = this;
  }

  /** Opens the stream behind a {@code RobocodeFileOutputStream}. */
  public static OutputStream open(String path, boolean append) throws IOException {
    OpenFiles.opening(path);
    try {
      return current.openStream(new File(path), append);
    } catch (IOException e) {
      throw checkForMachineError(e);
    }
  }

  /** Ends the battle if the machine caused this failure, and otherwise returns the failure. */
  private static IOException checkForMachineError(IOException failure) {
    String message = String.valueOf(failure.getMessage());
    for (String error : MACHINE_ERRORS) {
      if (message.equals(error) || message.endsWith(" (" + error + ")")) {
        Incidents.blameMachine(Layout.MACHINE_LACKS_ROOM, "its data files failed (" + error + ")");
      }
    }
    return failure;
  }

  synchronized long available() {
    return Limits.DATA_QUOTA_BYTES - used;
  }

  /**
   * The data file of this name. A missing one is copied from the jar again, or else made empty for
   * all but the oldest robots.
   */
  File file(String name) {
    String plainName = name.replace("*", "");
    File file = new File(folder, plainName);
    if (!file.exists()) {
      folder.mkdirs();
      try (InputStream packaged = robotClass.packagedData(plainName)) {
        if (packaged != null) {
          try (OutputStream copy = new FileOutputStream(file)) {
            packaged.transferTo(copy);
          }
        } else if (briefing.has(Layout.CREATES_DATA_FILES)) {
          file.createNewFile();
        }
      } catch (IOException e) {
        // The robot meets any other failure when it opens the file.
        checkForMachineError(e);
      }
    }
    return file;
  }

  private synchronized OutputStream openStream(File file, boolean append) throws IOException {
    if (!briefing.has(Layout.ADVANCED)) {
      throw new RobotException("Only advanced robots can write files");
    }
    folder.mkdirs();
    if (!file.exists()) {
      spend(0);
    } else if (!append) {
      used -= file.length();
    }
    Stream stream = new Stream(new FileOutputStream(file, append));
    if (open.size() == MAX_OPEN_STREAMS) {
      stream.close();
      throw new SecurityException(
          "A robot may have only " + MAX_OPEN_STREAMS + " streams open. Close each after use.");
    }
    open.add(stream);
    return stream;
  }

  private synchronized void spend(long bytes) throws IOException {
    if (bytes > available()) {
      String message = "The data quota of " + Limits.DATA_QUOTA_BYTES + " bytes is used up.";
      if (!warned) {
        console.println("SYSTEM: " + message);
        warned = true;
      }
      throw new IOException(message);
    }
    used += bytes;
  }

  private final class Stream extends OutputStream {
    private final FileOutputStream file;

    Stream(FileOutputStream file) {
      this.file = file;
    }

    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      Objects.checkFromIndexSize(from, length, bytes.length);
      try {
        spend(length);
        file.write(bytes, from, length);
      } catch (IOException e) {
        close();
        throw checkForMachineError(e);
      }
    }

    @Override
    public void close() throws IOException {
      synchronized (DataFiles.this) {
        open.remove(this);
      }
      try {
        file.close();
      } catch (IOException e) {
        throw checkForMachineError(e);
      }
    }
  }
}
