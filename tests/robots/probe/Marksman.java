package probe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.ScannedRobotEvent;

/** Fires straight ahead, and checks the bullets and names in its events against those it holds. */
public class Marksman extends Witness {
  private final List<Bullet> fired = new ArrayList<>();
  private String enemy;

  @Override
  public void run() {
    while (getOthers() > 0) {
      Bullet bullet = fireBullet(1 + 2 * Math.random());
      if (bullet != null) {
        fired.add(bullet);
        pause(Dice.below(30));
        scan();
      }
    }
  }

  @Override
  void react(Event event) {
    if (event instanceof BulletHitBulletEvent e) {
      say(
          "own bullet first:",
          e.getBullet().getName().equals(getName()) && fired.contains(e.getBullet()));
      meet(e.getHitBullet().getName());
    } else if (event instanceof BulletHitEvent e) {
      say(
          "bullet recognised:",
          new HashSet<>(fired).contains(e.getBullet()),
          fired.get(fired.indexOf(e.getBullet())));
      meet(e.getName());
    } else if (event instanceof HitByBulletEvent e) {
      meet(e.getName());
    } else if (event instanceof ScannedRobotEvent e) {
      meet(e.getName());
    }
  }

  private void meet(String name) {
    enemy = enemy == null ? name : enemy;
    say("same name object:", name == enemy, "interned:", name == new String(name).intern());
  }
}
