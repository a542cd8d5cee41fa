package bots;

import bots.parts.Duelist;
import bots.parts.LinearGun;

/** A sparring partner that stands still and aims linearly. */
public class LinearShooter extends Duelist {
  public LinearShooter() {
    super(new LinearGun());
  }
}
