package tankard.hooks;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The robot's jar as the rewriter left it. Each method gives null for a file that is absent. */
final class PreparedJar {
  private final ZipFile zip;

  PreparedJar(String path) {
    try {
      zip = new ZipFile(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The bytes of a file in the jar. */
  byte[] read(String path) {
    ZipEntry entry = zip.getEntry(path);
    if (entry == null) {
      return null;
    }
    try (InputStream stream = zip.getInputStream(entry)) {
      return stream.readNBytes((int) entry.getSize());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A text that the rewriter left for the shim under {@code META-INF/tankard}. */
  String note(String name) {
    byte[] bytes = read("META-INF/tankard/" + name);
    return bytes == null ? null : new String(bytes, StandardCharsets.UTF_8);
  }

  InputStream open(String path) {
    byte[] bytes = read(path);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }

  URL url(String path) {
    if (zip.getEntry(path) == null) {
      return null;
    }
    try {
      return URI.create("jar:" + new URI("file", null, zip.getName() + "!/" + path, null)).toURL();
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
