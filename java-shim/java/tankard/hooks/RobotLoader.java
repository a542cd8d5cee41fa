package tankard.hooks;

import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/**
 * A robot's class loader. It offers the robot's own classes, then the JDK, the API and the hooks.
 */
final class RobotLoader extends ClassLoader {
  private static final String[] FROM_SHIM = {"robocode.", "gl4java.", "tankard.hooks."};

  /** The packages that {@code rules.txt} covers. */
  private static final String[] FROM_JDK = {
    "java.", "javax.", "jdk.", "sun.", "com.sun.", "org.w3c.dom.", "org.xml.sax.", "org.ietf.jgss."
  };

  private final PreparedJar jar;

  RobotLoader(PreparedJar jar) {
    super(getPlatformClassLoader());
    this.jar = jar;
  }

  /**
   * Loads a class, from the jar first, since the rewriter takes all in it to be the robot's own.
   */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    String path = name.replace('.', '/');
    byte[] bytes = name.contains("/") ? null : jar.read(path + ".class");
    if (bytes != null) {
      return defineClass(name, bytes, 0, bytes.length);
    }
    String refusal = jar.note("refused/" + path);
    if (refusal != null && Refusals.apply()) {
      throw new LinkageError("class " + name + " cannot be loaded because " + refusal);
    } else if (refusal != null) {
      Refusals.confined("a class that cannot be rewritten, " + name);
      bytes = jar.read("META-INF/tankard/original/" + path);
      return defineClass(name, bytes, 0, bytes.length);
    }
    if (isJdks(name)) {
      return getParent().loadClass(name);
    }
    if (startsWithAny(name, FROM_SHIM)) {
      return RobotLoader.class.getClassLoader().loadClass(name);
    }
    throw new ClassNotFoundException(name);
  }

  static boolean isJdks(String name) {
    return startsWithAny(name, FROM_JDK);
  }

  private static boolean startsWithAny(String name, String[] starts) {
    for (String start : starts) {
      if (name.startsWith(start)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public InputStream getResourceAsStream(String path) {
    return jar.open(path);
  }

  @Override
  public URL getResource(String path) {
    return jar.url(path);
  }

  @Override
  public Enumeration<URL> getResources(String path) {
    URL url = jar.url(path);
    return Collections.enumeration(url == null ? List.of() : List.of(url));
  }
}
