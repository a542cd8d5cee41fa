package bots;

import bots.parts.Duelist;
import bots.parts.HeadOnGun;

/** A sparring partner that stands still and aims head-on. */
public class HeadOnShooter extends Duelist {
  public HeadOnShooter() {
    super(new HeadOnGun());
  }
}
