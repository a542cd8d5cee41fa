import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import robocode.Condition;
import robocode.RobotStatus;

/** Seeded arguments for any method of the API. */
final class Samples {
  private static final double[] EDGES = {
    -0.0, 0.1, 1, 3, 1e300, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
  };
  private static final double[] NUDGES = {0, 0, 4e-16, -4e-16, 9e-6, -9e-6, 2e-5, -2e-5};

  private final Random random;

  Samples(long seed) {
    random = new Random(seed);
  }

  /** A number that an engine might report: a heading, or 0 for nothing left to do. */
  double reading() {
    return random.nextInt(3) == 0 ? 0 : random.nextDouble() * 2 * Math.PI;
  }

  Object[] argumentsOf(Executable member) throws ReflectiveOperationException {
    Object[] arguments = new Object[member.getParameterCount()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = of(member.getParameterTypes()[i]);
    }
    return arguments;
  }

  Object of(Class<?> type) throws ReflectiveOperationException {
    if (type == double.class) {
      return number();
    }
    if (type == float.class) {
      return (float) number();
    }
    if (type == int.class || type == long.class) {
      return random.nextInt(160) - 30;
    }
    if (type == boolean.class) {
      return random.nextBoolean();
    }
    if (random.nextInt(12) == 0) {
      return null;
    }
    if (type.isAssignableFrom(String.class)) {
      return "text" + random.nextInt(2);
    }
    if (type == Color.class || type == Paint.class) {
      return new Color(random.nextInt());
    }
    if (type == Rectangle.class || type == Shape.class) {
      return new Rectangle(random.nextInt(50), random.nextInt(50), 60, 40);
    }
    if (type == AffineTransform.class) {
      return AffineTransform.getRotateInstance(reading());
    }
    if (type == Stroke.class) {
      return new BasicStroke(random.nextInt(5));
    }
    if (type == Condition.class) {
      return new Condition("sample", (int) of(int.class)) {
        @Override
        public boolean test() {
          return true;
        }
      };
    }
    return type.getName().startsWith("robocode.") ? instanceOf(type) : null;
  }

  /** An object made by one of the type's constructors, or null if robots can get none. */
  Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    List<Constructor<?>> constructors =
        Stream.of(type.getDeclaredConstructors())
            .filter(one -> Modifier.isPublic(one.getModifiers()) || type == RobotStatus.class)
            .filter(one -> !one.isSynthetic())
            .sorted(Comparator.comparing(Members::signature))
            .toList();
    if (constructors.isEmpty() || Modifier.isAbstract(type.getModifiers())) {
      return null;
    }
    Constructor<?> constructor = constructors.get(random.nextInt(constructors.size()));
    constructor.setAccessible(true);
    return constructor.newInstance(argumentsOf(constructor));
  }

  private double number() {
    double nudge = NUDGES[random.nextInt(NUDGES.length)];
    return switch (random.nextInt(6)) {
      case 0 -> EDGES[random.nextInt(EDGES.length)];
      case 1 -> (random.nextInt(65) - 32) * Math.PI / 8 + nudge;
      case 2 -> (random.nextInt(17) - 8) * 90 + nudge;
      case 3 -> random.nextGaussian() * 500;
      default -> random.nextGaussian() * 4;
    };
  }
}
