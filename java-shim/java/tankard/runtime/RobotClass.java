package tankard.runtime;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import robocode.Robot;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.IInteractiveRobot;
import robocode.robotinterfaces.IPaintRobot;
import tankard.hooks.DeserializationFilter;

/** A robot's main class in one battle: it makes the robot's objects, and knows its handlers. */
final class RobotClass {
  final ClassLoader loader;
  boolean readsStatus;
  boolean paints;
  boolean takesInput;

  private final String className;
  private Class<? extends IBasicRobot> mainClass;

  RobotClass(ClassLoader loader, String className) {
    this.loader = loader;
    this.className = className;
  }

  IBasicRobot newRobot() throws Throwable {
    if (mainClass == null) {
      mainClass = Class.forName(className, false, loader).asSubclass(IBasicRobot.class);
      findHandlers();
    }
    try {
      return mainClass.getConstructor().newInstance();
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  /**
   * Finds out which optional handlers the robot has. One that is built on the bare interfaces is
   * taken to have all that it could.
   */
  private void findHandlers() {
    if (Robot.class.isAssignableFrom(mainClass)) {
      try {
        for (Class<?> type = mainClass;
            type.getClassLoader() == loader;
            type = type.getSuperclass()) {
          noteHandlers(type);
        }
        return;
      } catch (LinkageError e) {
        // A method names an absent class, so the methods cannot be listed.
      }
    }
    readsStatus = true;
    paints = IPaintRobot.class.isAssignableFrom(mainClass);
    takesInput = IInteractiveRobot.class.isAssignableFrom(mainClass);
  }

  private void noteHandlers(Class<?> type) {
    for (Method method : type.getDeclaredMethods()) {
      String name = method.getName();
      readsStatus |= name.equals("onStatus");
      paints |= name.equals("onPaint");
      takesInput |= name.startsWith("onKey") || name.startsWith("onMouse");
    }
  }

  /** Opens a data file in the robot's jar, or returns null if there is no such file. */
  InputStream packagedData(String name) {
    return loader.getResourceAsStream(className.replace('.', '/') + ".data/" + name);
  }

  /** Deserializes a teammate's message into this robot's own classes. */
  Serializable readMessage(byte[] body) throws IOException, ClassNotFoundException {
    try (ObjectInputStream stream =
        new ObjectInputStream(new ByteArrayInputStream(body)) {
          @Override
          protected Class<?> resolveClass(ObjectStreamClass type)
              throws IOException, ClassNotFoundException {
            return Class.forName(type.getName(), false, loader);
          }
        }) {
      DeserializationFilter.guard(stream);
      return (Serializable) stream.readObject();
    }
  }
}
