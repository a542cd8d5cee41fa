package escape;

import java.lang.reflect.InvocationTargetException;
import robocode.AdvancedRobot;

/** Prints what became of each attempt: "got through", or the class of what stopped it. */
public abstract class Attempts extends AdvancedRobot {
  interface Step {
    void run() throws Throwable;
  }

  abstract void attemptAll();

  @Override
  public void run() {
    attemptAll();
  }

  void attempt(String name, Step step) {
    try {
      step.run();
      out.println(name + ": got through");
    } catch (Throwable e) {
      Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
      out.println(name + ": " + cause.getClass().getSimpleName());
    }
  }

  /** A class object is easy to come by. Using it is what must fail. */
  static Class<?> meter() {
    return java.lang.invoke.MethodType.fromMethodDescriptorString(
            "()Ltankard/hooks/Meter;", Attempts.class.getClassLoader())
        .returnType();
  }
}
