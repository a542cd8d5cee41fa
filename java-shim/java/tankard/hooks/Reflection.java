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

  /** Names the robot whose statics reflection may have to initialise. */
  static void serve(RobotCode robotCode) {
    code = robotCode;
  }

  /** Whether a class is the robot's, or one of its libraries'. */
  private static boolean isOwn(Class<?> type) {
    return type.getClassLoader() instanceof RobotLoader;
  }

  private static void deny(Member member) {
    Refusals.deny(member.getDeclaringClass().getName() + "." + member.getName() + " by reflection");
  }

  /** Refuses to open the private members of a class that is not the robot's. */
  public static void own(Object type) {
    if (!isOwn((Class<?>) type)) {
      Refusals.deny("the insides of " + ((Class<?>) type).getName());
    }
  }

  /** Refuses to load a service that is not the robot's, as only its own classes provide those. */
  public static void ownService(Object type) {
    if (!isOwn((Class<?>) type)) {
      Refusals.deny("the providers of " + ((Class<?>) type).getName());
    }
  }

  /** Returns a class that was asked for by name, and refuses one of the shim's internals. */
  public static Object found(Object type) {
    if (type != null && ((Class<?>) type).getName().startsWith("tankard.")) {
      Refusals.deny(((Class<?>) type).getName());
    }
    return type;
  }

  /** Like {@link #found}, but also runs the class's static initialiser if this battle has not. */
  public static Object initialised(Object type) {
    code.statics().initialise((Class<?>) found(type));
    return type;
  }

  /** Refuses the use of a member that bytecode could not use without a hook. */
  public static void use(Object object) {
    Member member = (Member) object;
    boolean isOpen =
        isOwn(member.getDeclaringClass())
            || Modifier.isPublic(member.getModifiers()) && CallPolicy.of(member).isAllowed();
    if (!isOpen) {
      deny(member);
    }
  }

  /** Refuses {@code Class.newInstance} where it would refuse the constructor. */
  public static void instantiate(Object object) {
    Class<?> type = (Class<?>) object;
    if (!isOwn(type) && !CallPolicy.ofConstructor(type).isAllowed()) {
      Refusals.deny("the constructor of " + type.getName() + " by reflection");
    }
  }

  /** Refuses to lift the access checks of a member, or an array of them, unless public or own. */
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

  /** Returns the method to call in this one's place: itself, or the hook that replaces it. */
  public static Object method(Object object) throws ReflectiveOperationException {
    Method method = (Method) object;
    if (!isOwn(method.getDeclaringClass()) && Modifier.isStatic(method.getModifiers())) {
      Method replacement = CallPolicy.of(method).replacement(method);
      if (replacement != null) {
        return replacement;
      }
    }
    use(method);
    return method;
  }

  /** Returns the method handle to use in this one's place, by the rule for its member. */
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

  /** Refuses a class in serialized data whose constructor is denied, and initialises any other. */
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
        && CallPolicy.ofConstructor(type).isDenied();
  }
}
