package tankard.hooks;

/** Lets Linker compile. A jar's own copy of this package is never loaded. */
public final class Meter {
  private Meter() {}

  public static void pause() {}
}
