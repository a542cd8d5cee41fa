package tankard.hooks;

import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import tankard.runtime.Incidents;

/**
 * Keeps reflection to what bytecode could do. A robot may look at any class that it comes across,
 * but uses only its own members, and public ones that the rewriter would have left alone.
 */
public final class Reflection {
  private static final Set<String> reported = new HashSet<>();
  private static RobotCode code;

  private Reflection() {}

  static synchronized void beginBattle(RobotCode robotCode) {
    code = robotCode;
    reported.clear();
  }

  public static synchronized void deny(String what) {
    String message = "robots may not use " + what;
    if (reported.size() < 8 && reported.add(what)) {
      Incidents.report("denied", message);
    }
    throw new SecurityException(message);
  }

  private static boolean isOwn(Class<?> type) {
    return type.getClassLoader() instanceof RobotLoader;
  }

  private static void deny(Member member) {
    deny(member.getDeclaringClass().getName() + "." + member.getName() + " by reflection");
  }

  /** Sees a class whose private members are about to be opened. */
  public static void own(Object type) {
    if (!isOwn((Class<?>) type)) {
      deny("the insides of " + ((Class<?>) type).getName());
    }
  }

  /** Sees a class that was asked for by name. */
  public static Object found(Object type) {
    if (type != null && ((Class<?>) type).getName().startsWith("tankard.")) {
      deny(((Class<?>) type).getName());
    }
    return type;
  }

  public static Object initialised(Object type) {
    code.statics().initialise((Class<?>) found(type));
    return type;
  }

  /** Sees a member that is about to be used. */
  public static void use(Object object) {
    Member member = (Member) object;
    boolean isOpen =
        isOwn(member.getDeclaringClass())
            || Modifier.isPublic(member.getModifiers()) && code.rules().of(member).allows();
    if (!isOpen) {
      deny(member);
    }
  }

  public static void instantiate(Object object) {
    Class<?> type = (Class<?>) object;
    if (!isOwn(type) && !code.rules().of(type, "<init>", "()V").allows()) {
      deny("the constructor of " + type.getName() + " by reflection");
    }
  }

  /** Sees a member, or an array of them, whose access checks are about to be lifted. */
  public static void open(Object object) {
    if (object instanceof Object[] members) {
      for (Object member : members) {
        open(member);
      }
    } else if (object instanceof Member member
        && !isOwn(member.getDeclaringClass())
        && !isPublic(member)) {
      deny(member);
    }
  }

  private static boolean isPublic(Member member) {
    return Modifier.isPublic(member.getModifiers() & member.getDeclaringClass().getModifiers());
  }

  /** Gives the method to call in this one's place: itself, or the hook that replaces it. */
  public static Object method(Object object) throws ReflectiveOperationException {
    Method method = (Method) object;
    if (!isOwn(method.getDeclaringClass()) && Modifier.isStatic(method.getModifiers())) {
      Rules.Rule rule = code.rules().of(method);
      if (rule.action().equals("replace")) {
        String[] hook = rule.hook().split("\\.");
        return Class.forName("tankard.hooks." + hook[0])
            .getMethod(hook[1], method.getParameterTypes());
      }
    }
    use(method);
    return method;
  }

  public static Object handle(Object handle) throws ReflectiveOperationException {
    Member member = MethodHandles.reflectAs(Member.class, (MethodHandle) handle);
    if (member instanceof Method method) {
      Method replacement = (Method) method(method);
      return replacement == method ? handle : MethodHandles.lookup().unreflect(replacement);
    }
    use(member);
    return handle;
  }

  /** Sees each new {@code ObjectInputStream}. Its filter can be set only once. */
  public static Object deserialising(Object stream) {
    ((ObjectInputStream) stream).setObjectInputFilter(new Admission());
    return stream;
  }

  /** Deserializing makes objects without the constructors that the rewriter watches. */
  private static final class Admission implements ObjectInputFilter {
    @Override
    public Status checkInput(FilterInfo info) {
      Class<?> type = info.serialClass();
      if (type != null) {
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
          if (!isOwn(each) && isForbidden(each)) {
            deny(each.getName() + " in serialized data");
          }
        }
        code.statics().initialise(type);
      }
      return Status.UNDECIDED;
    }

    private static boolean isForbidden(Class<?> type) {
      return type != LocalRandom.class
          && type != SeededSecureRandom.class
          && code.rules().of(type, "<init>", "()V").action().equals("deny");
    }
  }
}
