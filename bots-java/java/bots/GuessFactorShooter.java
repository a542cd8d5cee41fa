package bots;

import bots.parts.Duelist;
import bots.parts.GuessFactorGun;

/** A sparring partner that stands still and aims by guess factors. */
public class GuessFactorShooter extends Duelist {
  public GuessFactorShooter() {
    super(new GuessFactorGun());
  }
}
