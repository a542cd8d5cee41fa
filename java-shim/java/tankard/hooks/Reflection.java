package tankard.hooks;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Keeps reflection to what bytecode could do. A robot may look at any class that it comes across,
 * but uses only its own members, and public ones that the rewriter would have left alone.
 */
public final class Reflection {
  private static RobotCode code;

  private Reflection() {}

  static void serve(RobotCode robotCode) {
    code = robotCode;
  }

  private static boolean isOwn(Class<?> type) {
    return type.getClassLoader() instanceof RobotLoader;
  }

  private static void deny(Member member) {
    Refusals.deny(member.getDeclaringClass().getName() + "." + member.getName() + " by reflection");
  }

  /** Sees a class whose private members are about to be opened. */
  public static void own(Object type) {
    if (!isOwn((Class<?>) type)) {
      Refusals.deny("the insides of " + ((Class<?>) type).getName());
    }
  }

  /** Sees a service that is about to be loaded. Only the robot's classes can provide its own. */
  public static void ownService(Object type) {
    if (!isOwn((Class<?>) type)) {
      Refusals.deny("the providers of " + ((Class<?>) type).getName());
    }
  }

  /** Sees a class that was asked for by name. */
  public static Object found(Object type) {
    if (type != null && ((Class<?>) type).getName().startsWith("tankard.")) {
      Refusals.deny(((Class<?>) type).getName());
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
      Refusals.deny("the constructor of " + type.getName() + " by reflection");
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
    Member member;
    try {
      member = MethodHandles.reflectAs(Member.class, (MethodHandle) handle);
    } catch (IllegalArgumentException e) {
      Refusals.deny("a method handle that cannot be looked into");
      return handle;
    }
    if (member instanceof Method method) {
      Method replacement = (Method) method(method);
      return replacement == method ? handle : MethodHandles.lookup().unreflect(replacement);
    }
    use(member);
    return handle;
  }

  /** Sees a class of which serialized data is about to make an object. */
  static void deserialise(Class<?> type) {
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      if (!isOwn(each) && !each.isHidden() && isForbidden(each)) {
        Refusals.deny(each.getName() + " in serialized data");
      }
    }
    code.statics().initialise(type);
  }

  private static boolean isForbidden(Class<?> type) {
    return type != LocalRandom.class
        && type != SeededSecureRandom.class
        && code.rules().of(type, "<init>", "()V").action().equals("deny");
  }
}
