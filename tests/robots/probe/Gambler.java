package probe;

import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import robocode.util.Utils;

/** Draws from every source that shares the robot's stream, and counts rounds in a static. */
public class Gambler extends Witness {
  private static final double AT_LOAD = Math.random();
  private static int roundsSeen;

  private final long atBirth = new Random().nextLong();
  private int runs;

  @Override
  public void run() {
    DoubleSupplier byReference = Math::random;
    Supplier<Random> maker = Random::new;
    say("round", ++roundsSeen, "run", ++runs, AT_LOAD, atBirth);
    say(
        Math.random(),
        StrictMath.random(),
        Utils.getRandom().nextInt(1000),
        Utils.getRandom().nextGaussian(),
        byReference.getAsDouble(),
        maker.get().nextInt(),
        new Random(5).nextInt());
    for (int i = 0; i < 200; i++) {
      double x = 10 * Math.random();
      say(
          Math.sin(x),
          Math.cos(x),
          Math.tan(x),
          Math.exp(x),
          Math.log(x),
          Math.log10(x),
          Math.pow(x, x),
          Math.tanh(x),
          Math.cbrt(x));
    }
  }
}
