package tankard.hooks;

/**
 * {@code StrictMath}'s inverse sine and cosine, to the last bit. Before Java 21 the JDK's own take
 * their square root in software. The fdlibm algorithms fix the constants and the order of
 * operations.
 */
public final class InverseTrig {
  private static final double HALF_PI = Math.PI / 2;
  private static final double HALF_PI_TAIL = 6.123233995736766e-17;
  private static final double QUARTER_PI = Math.PI / 4;
  private static final double NEAR_ONE = 0x1.f3333p-1;
  private static final double NEAR_ZERO = 0x1p-26;

  private InverseTrig() {}

  public static double asin(double x) {
    double size = Math.abs(x);
    if (!(size > NEAR_ZERO && size < 1)) {
      return StrictMath.asin(x);
    }
    if (size < 0.5) {
      return x + x * excess(x * x);
    }
    // asin(x) = pi/2 - 2 asin(sqrt((1 - x) / 2))
    double square = (1 - size) * 0.5;
    double root = Math.sqrt(square);
    if (size >= NEAR_ONE) {
      return Math.copySign(HALF_PI - (2 * (root + root * excess(square)) - HALF_PI_TAIL), x);
    }
    double small = 2 * root * excess(square) - (HALF_PI_TAIL - 2 * tail(root, square));
    return Math.copySign(QUARTER_PI - (small - (QUARTER_PI - 2 * head(root))), x);
  }

  public static double acos(double x) {
    double size = Math.abs(x);
    if (!(size > NEAR_ZERO && size < 1)) {
      return StrictMath.acos(x);
    }
    if (size < 0.5) {
      return HALF_PI - (x - (HALF_PI_TAIL - x * excess(x * x)));
    }
    double square = (1 - size) * 0.5;
    double root = Math.sqrt(square);
    double extra = excess(square) * root;
    return x < 0
        ? Math.PI - 2 * (root + (extra - HALF_PI_TAIL))
        : 2 * (head(root) + (extra + tail(root, square)));
  }

  /** Computes {@code asin(x) / x - 1}, from the square of an x of at most a half. */
  private static double excess(double square) {
    double above = 7.915349942898145e-4 + square * 3.479331075960212e-5;
    above = -0.04005553450067941 + square * above;
    above = 0.20121253213486293 + square * above;
    above = -0.3255658186224009 + square * above;
    above = 0.16666666666666666 + square * above;
    double below = -0.6882839716054533 + square * 0.07703815055590194;
    below = 2.0209457602335057 + square * below;
    below = -2.403394911734414 + square * below;
    return square * above / (1 + square * below);
  }

  /** The leading bits of x, whose square is exact. */
  static double head(double x) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(x) & -1L << 32);
  }

  /** The part of the exact square root that lies beyond its {@link #head}. */
  private static double tail(double root, double square) {
    double head = head(root);
    return (square - head * head) / (root + head);
  }
}
