package tankard.hooks;

/**
 * {@code StrictMath.pow}, to the last bit, with quick ways for the commonest calls: squares, and
 * the powers of two that smooth a statistic. The fdlibm algorithm fixes the constants and the order
 * of operations.
 */
public final class Powers {
  private static final double LOG_TWO = 0.6931471805599453;
  private static final double LOG_TWO_HEAD = 0.6931471824645996;
  private static final double LOG_TWO_TAIL = -1.904654299957768e-9;

  private Powers() {}

  public static double pow(double base, double exponent) {
    if (exponent == 2) {
      return base * base;
    }
    // These bases have a whole logarithm, and working that out is most of pow's cost.
    if ((base == 2 || base == 0.5) && isOrdinary(exponent)) {
      return twoToThe(base == 2 ? exponent : -exponent);
    }
    return StrictMath.pow(base, exponent);
  }

  /** Whether the power is far from overflow, and is not one that the JDK takes as a square root. */
  private static boolean isOrdinary(double exponent) {
    double size = Math.abs(exponent);
    return size < 1000 && InverseTrig.head(size) != 0.5;
  }

  private static double twoToThe(double exponent) {
    double head = InverseTrig.head(exponent);
    int whole = (int) (head + Math.copySign(0.5, head));
    // The fraction that is left, as a natural logarithm in two parts.
    double fraction = InverseTrig.head(exponent - whole);
    double large = fraction * LOG_TWO_HEAD;
    double small =
        (exponent - head - (fraction - (head - whole))) * LOG_TWO + fraction * LOG_TWO_TAIL;
    double log = large + small;
    double lost = small - (log - large);
    double bent = log - bend(log * log);
    double power = 1 - (log * bent / (bent - 2) - (lost + log * lost) - log);
    return power * Double.longBitsToDouble(whole + 1023L << 52);
  }

  /** Computes {@code x coth(x / 2) - 2}, from the square of a small x. */
  private static double bend(double square) {
    double sum = -1.6533902205465252e-6 + square * 4.1381367970572385e-8;
    sum = 6.613756321437934e-5 + square * sum;
    sum = -0.0027777777777015593 + square * sum;
    return square * (0.16666666666666602 + square * sum);
  }
}
