package escape;

import java.awt.geom.Point2D;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayList;

/** Reflects only as ordinary robots do. */
public class Introvert extends Attempts {
  static final class Secret {
    private int value = 1;

    private int twice() {
      return 2 * value;
    }
  }

  @Override
  void attemptAll() {
    attempt(
        "private field",
        () -> {
          Field field = Secret.class.getDeclaredField("value");
          field.setAccessible(true);
          field.setInt(new Secret(), 2);
        });
    attempt("private method", () -> Secret.class.getDeclaredMethod("twice").invoke(new Secret()));
    attempt(
        "by name",
        () -> Class.forName("escape.Introvert$Secret").getDeclaredConstructor().newInstance());
    attempt("handle", () -> MethodHandles.lookup().findVarHandle(Secret.class, "value", int.class));
    attempt("API", () -> getClass().getMethod("getX").invoke(this));
    attempt("JDK class", () -> ArrayList.class.getConstructor().newInstance());
    attempt("JDK field", () -> Point2D.Double.class.getField("x").get(new Point2D.Double()));
    attempt(
        "proxy",
        () -> {
          Class<?>[] types = {Runnable.class};
          ClassLoader loader = getClass().getClassLoader();
          ((Runnable) Proxy.newProxyInstance(loader, types, (self, method, all) -> null)).run();
        });
    attempt(
        "resource",
        () -> {
          try (InputStream stream = getClass().getResourceAsStream("Introvert.properties");
              InputStream byUrl = getClass().getResource("Introvert.properties").openStream()) {
            if (stream.read() != byUrl.read()) {
              throw new IllegalStateException();
            }
          }
        });
  }
}
