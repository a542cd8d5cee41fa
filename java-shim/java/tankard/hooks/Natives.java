package tankard.hooks;

/** What the hooks ask of the Rust side of their process. */
final class Natives {
  private Natives() {}

  /** How many files the process may have open. */
  static native int fileLimit();

  /** How many descriptors below this one are open. */
  static native int openFilesBelow(int descriptor);

  /** Has code that is optimised from now on give the JVM's own exceptions a message and a trace. */
  static native void keepTraces();
}
