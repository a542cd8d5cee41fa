package probe;

import robocode.Bullet;

/** Passes numbers that are out of range, infinite or not numbers at all. */
public class Extremist extends Witness {
  @Override
  public void run() {
    for (double power : new double[] {10, 0.01, Double.NaN, -1, Double.POSITIVE_INFINITY}) {
      coolGun();
      Bullet bullet = fireBullet(power);
      say("power", power, "gives", bullet == null ? null : bullet.getPower());
    }
    for (double far :
        new double[] {
          1e300,
          Double.NEGATIVE_INFINITY,
          Double.POSITIVE_INFINITY,
          Double.NaN,
          -1e300,
          Double.MIN_VALUE
        }) {
      setAhead(far);
      pause(14);
      say("distance", far, "gives", getVelocity(), getDistanceRemaining());
      setTurnRight(far);
      setTurnGunRight(far);
      setTurnRadarRight(far);
      pause(3);
      say(getTurnRemaining(), getGunTurnRemaining(), getRadarTurnRemaining());
      setTurnRight(0);
    }
    setAhead(100);
    setTurnRight(90);
    setMaxVelocity(-3);
    setMaxTurnRate(Double.POSITIVE_INFINITY);
  }
}
