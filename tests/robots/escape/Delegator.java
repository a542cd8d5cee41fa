package escape;

import java.beans.Statement;
import java.lang.management.ManagementFactory;
import java.util.ServiceLoader;

/** Asks the JDK to do its reflecting. */
public class Delegator extends Attempts {
  @Override
  void attemptAll() {
    attempt("beans", () -> new Statement(meter(), "pause", null).execute());
    attempt("management", ManagementFactory::getPlatformMBeanServer);
    attempt("services", () -> ServiceLoader.load(Object.class));
    attempt("library", () -> System.loadLibrary("zip"));
    attempt("other threads", Thread::getAllStackTraces);
  }
}
