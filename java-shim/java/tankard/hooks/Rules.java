package tankard.hooks;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The rewriter's {@code rules.txt}, which describes its own format, applied to reflection. */
final class Rules {
  record Rule(String[] classes, String[] members, String action, String hook) {
    boolean allows() {
      return action.equals("allow");
    }
  }

  private static final Rule ALLOW = new Rule(null, null, "allow", null);
  private static final Rule DENY = new Rule(null, null, "deny", null);

  private final List<Rule> rules = new ArrayList<>();
  private final Map<Member, Rule> known = new ConcurrentHashMap<>();

  Rules(String text) {
    for (String line : text.split("\n")) {
      if (!line.isEmpty() && !line.startsWith("#")) {
        String[] words = line.split(" +");
        String hook = words.length > 3 ? words[3] : null;
        String action = line.contains(" same") ? "allow" : words[2];
        rules.add(new Rule(words[0].split(","), words[1].split(","), action, hook));
      }
    }
  }

  Rule of(Member member) {
    return known.computeIfAbsent(
        member,
        unused -> {
          String name = member instanceof Constructor ? "<init>" : member.getName();
          return of(member.getDeclaringClass(), name, descriptor(member));
        });
  }

  Rule of(Class<?> type, String name, String descriptor) {
    String path = type.getName().replace('.', '/');
    if (path.startsWith("tankard/")) {
      return DENY;
    }
    for (Rule rule : rules) {
      if (hasClass(rule, path) && hasMember(rule, name, descriptor)) {
        return rule;
      }
    }
    return ALLOW;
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

  private static boolean hasClass(Rule rule, String path) {
    for (String pattern : rule.classes) {
      if (glob(pattern, path)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasMember(Rule rule, String name, String descriptor) {
    for (String pattern : rule.members) {
      int split = pattern.contains("(") ? pattern.indexOf('(') : pattern.length();
      if (glob(pattern.substring(0, split), name)
          && descriptor.startsWith(pattern.substring(split))) {
        return true;
      }
    }
    return false;
  }

  private static boolean glob(String pattern, String text) {
    int star = pattern.indexOf('*');
    if (star < 0) {
      return pattern.equals(text);
    }
    String end = pattern.substring(star + 1);
    return text.regionMatches(0, pattern, 0, star)
        && (end.equals("*") || text.substring(star).endsWith(end) && text.indexOf('/', star) < 0);
  }
}
