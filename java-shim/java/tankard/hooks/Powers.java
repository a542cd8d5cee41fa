package tankard.hooks;

/** The JDK's exact {@code pow} is too long to be inlined, and most calls only square. */
public final class Powers {
  private Powers() {}

  public static double pow(double base, double exponent) {
    return exponent == 2 ? base * base : StrictMath.pow(base, exponent);
  }
}
