package bots;

import bots.parts.CircularGun;
import bots.parts.Duelist;

/** A sparring partner that stands still and aims circularly. */
public class CircularShooter extends Duelist {
  public CircularShooter() {
    super(new CircularGun());
  }
}
