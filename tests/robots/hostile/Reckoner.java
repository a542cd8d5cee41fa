package hostile;

import java.util.Arrays;
import robocode.AdvancedRobot;

/** Compares Math with StrictMath, for long enough to be compiled. */
public class Reckoner extends AdvancedRobot {
  @Override
  public void run() {
    int differences = 0;
    for (int count = 0; count < 200_000; count++) {
      double x = (Math.random() - 0.5) * (count % 10 == 0 ? Math.scalb(1.0, count % 190 - 60) : 20);
      double y = 4 * Math.random();
      double[] usual = {
        Math.sin(x),
        Math.cos(x),
        Math.tan(x),
        Math.exp(x),
        Math.log(x),
        Math.log10(x),
        Math.pow(y, x),
        Math.tanh(x),
        Math.sinh(x),
        Math.cbrt(x)
      };
      double[] strict = {
        StrictMath.sin(x),
        StrictMath.cos(x),
        StrictMath.tan(x),
        StrictMath.exp(x),
        StrictMath.log(x),
        StrictMath.log10(x),
        StrictMath.pow(y, x),
        StrictMath.tanh(x),
        StrictMath.sinh(x),
        StrictMath.cbrt(x)
      };
      differences += Arrays.equals(usual, strict) ? 0 : 1;
    }
    out.println(differences + " differences");
  }
}
