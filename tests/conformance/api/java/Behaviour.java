import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import robocode.Bullet;
import robocode.Condition;
import robocode.JuniorRobot;
import robocode.exception.RobotException;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.peer.IBasicRobotPeer;
import robocode.robotinterfaces.peer.IJuniorRobotPeer;
import robocode.robotinterfaces.peer.ITeamRobotPeer;

/** Calls the API with seeded arguments, and notes each result, peer call and printed line. */
final class Behaviour {
  /**
   * The methods that are not called, since they need a battle, fonts or a screen. Battles test the
   * first kind.
   */
  private static final Set<String> LEFT_OUT =
      Set.of(
          "getRandom",
          "setPeer",
          "getFontMetrics",
          "getFontRenderContext",
          "getDeviceConfiguration",
          "setRenderingHint",
          "finalize");

  private final ByteArrayOutputStream transcript = new ByteArrayOutputStream();
  private final Map<String, String> facts;
  private Samples samples;

  Behaviour(Map<String, String> facts) {
    this.facts = facts;
    System.setOut(new PrintStream(transcript, true));
  }

  void ofClass(Class<?> type) throws ReflectiveOperationException {
    if (type.getName().contains("RobocodeFile")) {
      return;
    }
    List<Method> methods = methodsOf(type, "robocode.");
    for (Method method : methods) {
      if (differsBetweenReleases(type, method)) {
        continue;
      }
      boolean isStatic = Modifier.isStatic(method.getModifiers());
      for (int trial = 0; trial < (isStatic ? 500 : 12); trial++) {
        String name = begin(type, method, trial);
        Object target = samples.instanceOf(type);
        if (target == null && !isStatic) {
          break;
        }
        // The first trial is of a robot that is in no battle.
        if (target instanceof IBasicRobot robot && trial > 0) {
          robot.setPeer(peer(methods));
        }
        Object[] arguments = samples.argumentsOf(method);
        if (Set.of("compareTo", "equals").contains(method.getName())) {
          arguments[0] = samples.instanceOf(type);
        }
        call(method, target, arguments);
        if (method.getName().startsWith("set") && !(target instanceof IBasicRobot && trial == 0)) {
          callGetters(methods, target);
        }
        facts.put(name, transcript + publicFields(target));
      }
    }
  }

  void ofJuniorEvents() throws ReflectiveOperationException {
    JuniorRobot robot = new JuniorRobot();
    robot.setPeer(peer(List.of()));
    for (int trial = 0; trial < 40; trial++) {
      for (Method handler : methodsOf(IBasicEvents.class, "robocode.")) {
        String name = begin(JuniorRobot.class, handler, trial);
        call(
            handler,
            robot.getBasicEventListener(),
            samples.instanceOf(handler.getParameterTypes()[0]));
        if (trial % 3 == 0) {
          robot.fire(trial);
        }
        facts.put(name, transcript + publicFields(robot));
      }
    }
  }

  /**
   * Calls every method of a new canvas in each trial, so that state builds up from call to call.
   */
  void ofCanvas(Class<?> type) throws ReflectiveOperationException {
    for (int trial = 0; trial < 10; trial++) {
      Object canvas = type.getConstructor().newInstance();
      for (int pass = 0; pass < 2; pass++) {
        for (Method method : methodsOf(Graphics2D.class, "java.awt.")) {
          String name = begin(Graphics2D.class, method, 2 * trial + pass);
          if (!method.getName().equals("toString")) {
            call(method, canvas, samples.argumentsOf(method));
          }
          facts.put(name, transcript.toString());
        }
      }
    }
  }

  /**
   * Whether classic's releases disagree on the method. Asked for a priority out of range, a system
   * event warns in 1.9.4.7 but not in 1.11.1.
   */
  private static boolean differsBetweenReleases(Class<?> type, Method method) {
    return method.getName().equals("setPriority")
        && type.getSimpleName().matches("(BattleEnded|RoundEnded|Death|Win|SkippedTurn)Event");
  }

  private String begin(Class<?> type, Method method, int trial) {
    String name = type.getName() + " call " + Members.signature(method) + " #" + trial;
    samples = new Samples(name.hashCode() * 0x9E3779B97F4A7C15L);
    transcript.reset();
    return name;
  }

  private static List<Method> methodsOf(Class<?> type, String packagePrefix) {
    return Stream.of(type.getMethods())
        .filter(method -> method.getDeclaringClass().getName().startsWith(packagePrefix))
        .filter(method -> !LEFT_OUT.contains(method.getName()))
        .sorted(Comparator.comparing(Members::signature))
        .toList();
  }

  private void callGetters(List<Method> methods, Object target) throws IllegalAccessException {
    for (Method method : methods) {
      if (method.getName().matches("get(Priority|Time|.*Rate.*|.*Name)")) {
        call(method, target);
      }
    }
  }

  private static void call(Method method, Object target, Object... arguments)
      throws IllegalAccessException {
    try {
      System.out.println("returns " + describe(method.invoke(target, arguments)));
    } catch (InvocationTargetException e) {
      boolean ownMessage =
          e.getCause() instanceof RobotException || e.getCause() instanceof AssertionError;
      System.out.println("throws " + (ownMessage ? e.getCause() : e.getCause().getClass()));
    }
  }

  /** A peer that notes each call, and the overridable methods through which it came. */
  private IBasicRobotPeer peer(List<Method> methods) {
    Set<String> overridable = methods.stream().map(Method::getName).collect(Collectors.toSet());
    Class<?>[] kinds = {ITeamRobotPeer.class, IJuniorRobotPeer.class};
    return (IBasicRobotPeer)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            kinds,
            (proxy, method, arguments) -> {
              var route =
                  Stream.of(new Throwable().getStackTrace())
                      .filter(frame -> frame.getClassName().startsWith("robocode."))
                      .map(StackTraceElement::getMethodName)
                      .filter(overridable::contains)
                      .distinct()
                      .toList();
              System.out.println(route + " asks " + method.getName() + describe(arguments));
              Class<?> result = method.getReturnType();
              if (result == double.class) {
                return samples.reading();
              }
              if (result == long.class) {
                return 7L;
              }
              return result == List.class
                  ? List.of()
                  : result == void.class ? null : samples.of(result);
            });
  }

  private static String publicFields(Object target) throws IllegalAccessException {
    Map<String, String> values = new TreeMap<>();
    for (Field field : target == null ? new Field[0] : target.getClass().getFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        values.put(field.getName(), describe(field.get(target)));
      }
    }
    return values.toString();
  }

  private static String describe(Object value) {
    if (value instanceof Object[] items) {
      return Stream.of(items).map(Behaviour::describe).toList().toString();
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream().map(Object::toString).sorted().toList().toString();
    }
    if (value instanceof Shape shape) {
      return shape.getBounds2D().toString();
    }
    if (value instanceof Font font) {
      return font.getName() + font.getStyle() + font.getSize();
    }
    if (value instanceof Color color) {
      return "color " + color.getRGB();
    }
    if (value instanceof Bullet || value instanceof Stroke || value instanceof Composite) {
      return "hash " + value.hashCode();
    }
    if (value instanceof Condition condition) {
      return "priority " + condition.priority;
    }
    boolean hasNoText = value != null && value.getClass().getName().startsWith("robocode.");
    return hasNoText ? "an object" : String.valueOf(value);
  }
}
