package tankard.hooks;

/** The error that is thrown into a robot that tries to end its process. */
public final class ExitCalled extends Error {
  private static final long serialVersionUID = 1;

  ExitCalled(int status) {
    super("it tried to exit with status " + status);
  }
}
