package bots;

/** An oscillator that drives by the sum of two sines. */
public class SineSumOscillator extends Oscillator {
  @Override
  double lengthToDrive() {
    return 100 * (sine(SHORT_PERIOD) + sine(LONG_PERIOD));
  }
}
