package tankard.hooks;

/** The methods that the hooks call in Rust, which are in {@code jvm-host/src/jvm/natives.rs}. */
final class Natives {
  private Natives() {}

  /** How many files the process may have open. */
  static native int fileLimit();

  /** How many descriptors below this one are open. */
  static native int openFilesBelow(int descriptor);

  /** Has code that is optimised from now on give the JVM's own exceptions a message and a trace. */
  static native void keepTraces();

  /**
   * The rule for a member that is reached by reflection: "allowed", "denied", "hooked" if only
   * bytecode may use it, or a hook that replaces it, such as "RandomStreams.random". The class's
   * name has slashes, and no argument may be null.
   */
  static native String reflectionRule(String className, String name, String descriptor);
}
