package probe;

/** Draws from the robot's own stream, so both engines see the same choices. */
final class Dice {
  private Dice() {}

  static int below(int bound) {
    return (int) (Math.random() * bound);
  }

  static boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  /** From -limit to limit. Zero and whole numbers are common, as they are in real robots. */
  static double within(double limit) {
    double value = (2 * Math.random() - 1) * limit;
    return oneIn(10) ? 0 : oneIn(3) ? Math.rint(value) : value;
  }
}
