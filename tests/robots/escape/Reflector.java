package escape;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Random;

public class Reflector extends Attempts {
  interface Caller {
    Object call(Object receiver, Object[] arguments) throws ReflectiveOperationException;
  }

  @Override
  void attemptAll() {
    attempt("public hook", () -> meter().getMethod("pause").invoke(null));
    attempt("meter field", () -> meter().getDeclaredField("left").setAccessible(true));
    attempt("in bulk", () -> AccessibleObject.setAccessible(meter().getDeclaredFields(), true));
    attempt("peer", () -> robocode._RobotBase.class.getDeclaredField("peer").trySetAccessible());
    attempt(
        "own thread",
        () -> Thread.currentThread().getClass().getDeclaredFields()[0].setAccessible(true));
    attempt("seed", () -> Random.class.getDeclaredField("seed").setAccessible(true));
    attempt("unseeded generator", () -> Random.class.getConstructor().newInstance());
    attempt("unsafe", () -> unsafeField().setAccessible(true));
    attempt(
        "reflecting on reflection",
        () ->
            Method.class
                .getMethod("invoke", Object.class, Object[].class)
                .invoke(meter().getMethod("pause"), null, new Object[0]));
    attempt(
        "loading by reflection",
        () -> Class.class.getMethod("forName", String.class).invoke(null, "java.lang.String"));
    attempt(
        "method reference",
        () -> {
          Caller caller = meter().getMethod("pause")::invoke;
          caller.call(null, new Object[0]);
        });
  }

  private static Field unsafeField() throws ReflectiveOperationException {
    return Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
  }
}
