package bots;

/** An oscillator that drives by the product of two sines. */
public class SineProductOscillator extends Oscillator {
  @Override
  double lengthToDrive() {
    return 200 * (sine(SHORT_PERIOD) * sine(LONG_PERIOD));
  }
}
