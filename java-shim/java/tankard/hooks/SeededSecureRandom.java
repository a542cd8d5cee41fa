package tankard.hooks;

import java.util.Random;

/** The replacement for {@code SecureRandom}. Every algorithm gives the same seeded generator. */
public class SeededSecureRandom extends Random {
  private static final long serialVersionUID = 1;

  public SeededSecureRandom() {
    super(RandomStreams.otherSeed());
  }

  public SeededSecureRandom(byte[] seed) {
    this();
  }

  public static SeededSecureRandom getInstance(String algorithm) {
    return new SeededSecureRandom();
  }

  public static SeededSecureRandom getInstance(String algorithm, String provider) {
    return new SeededSecureRandom();
  }

  public static SeededSecureRandom getInstanceStrong() {
    return new SeededSecureRandom();
  }

  public static byte[] getSeed(int length) {
    return new SeededSecureRandom().generateSeed(length);
  }

  public byte[] generateSeed(int length) {
    byte[] seed = new byte[length];
    nextBytes(seed);
    return seed;
  }

  /** Does nothing. The real class only mixes a seed in, so callers can expect nothing of it. */
  public void setSeed(byte[] seed) {}

  public String getAlgorithm() {
    return "Seeded";
  }
}
