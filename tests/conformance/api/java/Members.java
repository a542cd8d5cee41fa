import java.io.ObjectStreamClass;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;

/** All that a robot can link against in one class, inherited members included. */
final class Members {
  private static final int BINDING =
      Modifier.PUBLIC
          | Modifier.PROTECTED
          | Modifier.STATIC
          | Modifier.FINAL
          | Modifier.ABSTRACT
          | Modifier.INTERFACE;

  private Members() {}

  static void list(Class<?> type, Map<String, String> facts) throws ReflectiveOperationException {
    String name = type.getName();
    var interfaces =
        new TreeSet<>(Stream.of(type.getGenericInterfaces()).map(Object::toString).toList());
    facts.put(
        name,
        modifiers(type.getModifiers())
            + " extends "
            + type.getSuperclass()
            + " implements "
            + interfaces
            + Arrays.toString(type.getAnnotations()));
    ObjectStreamClass stored = ObjectStreamClass.lookup(type);
    if (stored != null) {
      facts.put(
          name + " serialized", stored.getSerialVersionUID() + Arrays.toString(stored.getFields()));
    }
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      add(facts, name, constructor, "");
    }
    for (Class<?> owner = type;
        owner != null && owner != Object.class;
        owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        add(facts, name, method, method.getGenericReturnType().getTypeName());
      }
      for (Field field : owner.getDeclaredFields()) {
        if (isUsable(field)) {
          boolean constant = Modifier.isStatic(field.getModifiers()) && field.trySetAccessible();
          facts.put(
              name + " field " + field.getName(),
              modifiers(field.getModifiers())
                  + " "
                  + field.getType()
                  + " "
                  + (constant ? field.get(null) : ""));
        }
      }
    }
  }

  static String signature(Executable member) {
    return member.getName() + Arrays.toString(member.getParameterTypes());
  }

  private static void add(
      Map<String, String> facts, String owner, Executable member, String result) {
    if (isUsable(member)) {
      // No method of a final class can be overridden, however it is marked.
      int inherited = member.getDeclaringClass().getModifiers() & Modifier.FINAL;
      facts.putIfAbsent(
          owner + " member " + signature(member),
          modifiers(member.getModifiers() | inherited)
              + " "
              + result
              + Arrays.toString(member.getExceptionTypes()));
    }
  }

  private static boolean isUsable(Member member) {
    return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
  }

  private static String modifiers(int modifiers) {
    return Modifier.toString(modifiers & BINDING);
  }
}
