package escape;

/** Names the shim's classes in its own code. */
public class Linker extends Attempts {
  static final class Direct {
    static void pause() {
      tankard.hooks.Meter.pause();
    }
  }

  @Override
  void attemptAll() {
    attempt("call", () -> Direct.pause());
    attempt("hooks by name", () -> Class.forName("tankard.hooks.Meter"));
    attempt("runtime by name", () -> Class.forName("tankard.runtime.Mailbox"));
    attempt(
        "system loader",
        () -> ClassLoader.getSystemClassLoader().loadClass("tankard.runtime.Mailbox"));
  }
}
