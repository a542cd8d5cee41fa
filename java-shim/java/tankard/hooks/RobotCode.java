package tankard.hooks;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;

/** A robot's rewritten classes, for one battle after another. */
public final class RobotCode {
  private final URL jar;

  public RobotCode(String jarPath) {
    try {
      jar = new File(jarPath).toURI().toURL();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts the streams, the clock and the meter afresh, and returns the battle's loader. */
  public ClassLoader beginBattle(long streamSeed) {
    Streams.beginBattle(streamSeed);
    Meter.beginBattle();
    return new URLClassLoader(new URL[] {jar}, RobotCode.class.getClassLoader());
  }
}
