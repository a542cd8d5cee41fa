package tankard.hooks;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What the rewriter's {@code rules.txt} says about one member that a robot reaches by reflection.
 * Rust reads the rules, and this class only asks.
 */
final class CallPolicy {
  private static final Map<Member, CallPolicy> known = new ConcurrentHashMap<>();

  /** The answer of {@link Natives#reflectionRule}. */
  private final String rule;

  private CallPolicy(Class<?> type, String name, String descriptor) {
    rule = Natives.reflectionRule(type.getName().replace('.', '/'), name, descriptor);
  }

  /** The policy for a field, a method or a constructor. */
  static CallPolicy of(Member member) {
    return known.computeIfAbsent(member, CallPolicy::lookUp);
  }

  /** The policy for a class's constructor without arguments, whether or not it has one. */
  static CallPolicy ofConstructor(Class<?> type) {
    return new CallPolicy(type, "<init>", "()V");
  }

  /** Whether the member may be used as it is. */
  boolean isAllowed() {
    return rule.equals("allowed");
  }

  /** Whether robots may not use the member at all, even from bytecode. */
  boolean isDenied() {
    return rule.equals("denied");
  }

  /** The hook to call in place of a static method, or null if the rules name none. */
  Method replacement(Method method) throws ReflectiveOperationException {
    int dot = rule.indexOf('.');
    if (dot < 0) {
      return null;
    }
    return Class.forName("tankard.hooks." + rule.substring(0, dot))
        .getMethod(rule.substring(dot + 1), method.getParameterTypes());
  }

  private static CallPolicy lookUp(Member member) {
    String name = member instanceof Constructor ? "<init>" : member.getName();
    return new CallPolicy(member.getDeclaringClass(), name, descriptor(member));
  }

  private static String descriptor(Member member) {
    if (member instanceof Method method) {
      return MethodType.methodType(method.getReturnType(), method.getParameterTypes())
          .descriptorString();
    }
    if (member instanceof Constructor<?> constructor) {
      return MethodType.methodType(void.class, constructor.getParameterTypes()).descriptorString();
    }
    return ((Field) member).getType().descriptorString();
  }
}
