package bots;

import static robocode.util.Utils.getRandom;

/** An oscillator that draws the length of each swing, from 35 to 335. */
public class RandomOscillator extends Oscillator {
  @Override
  double swingLength() {
    return 35 + 300 * getRandom().nextDouble();
  }
}
