package bots.parts;

import robocode.BulletHitEvent;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.RobotDeathEvent;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.TeamRobot;

/**
 * A robot that locks its radar on the first enemy that it scans, until that one dies, and shoots at
 * it. It stands still unless {@link #steer} is overridden. Each round starts with a new object.
 */
public abstract class Duelist extends TeamRobot {
  private static final double BULLET_POWER = 2;

  private final Gun gun;
  private Enemy enemy;
  private long hitAt = -1;
  private long rammedAt = -1;

  protected Duelist(Gun gun) {
    this.gun = gun;
  }

  /** Prepares for a round, before its first turn. */
  protected void startRound() {}

  /** Gives this turn's orders to drive and turn. It is called whenever an enemy is known. */
  protected void steer(Enemy enemy) {}

  /** Whether a bullet has hit us in this turn. */
  protected final boolean wasHit() {
    return hitAt == getTime();
  }

  /** Whether we have driven into a robot in this turn. */
  protected final boolean hasRammed() {
    return rammedAt == getTime();
  }

  @Override
  public void run() {
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    setAdjustRadarForRobotTurn(true);
    startRound();
    while (true) {
      act();
      execute();
    }
  }

  private void act() {
    Radar.lock(this, enemy);
    if (enemy == null) {
      setAhead(0);
      return;
    }
    steer(enemy);
    if (enemy.seenAt == getTime()) {
      gun.shoot(this, enemy, BULLET_POWER);
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent scan) {
    if (enemy == null && !isTeammate(scan.getName())) {
      enemy = new Enemy(this, scan);
    }
    if (isEnemy(scan.getName())) {
      enemy.noteScan(this, scan);
    }
  }

  @Override
  public void onRobotDeath(RobotDeathEvent death) {
    if (isEnemy(death.getName())) {
      enemy = null;
    }
  }

  // The next three count the changes in the enemy's energy that we can explain, so that only its
  // shots are left to explain a drop.

  @Override
  public void onBulletHit(BulletHitEvent hit) {
    if (isEnemy(hit.getName())) {
      enemy.energy -= Rules.getBulletDamage(hit.getBullet().getPower());
    }
  }

  @Override
  public void onHitRobot(HitRobotEvent hit) {
    if (hit.isMyFault()) {
      rammedAt = getTime();
    }
    if (isEnemy(hit.getName())) {
      enemy.energy -= Rules.ROBOT_HIT_DAMAGE;
    }
  }

  @Override
  public void onHitByBullet(HitByBulletEvent hit) {
    hitAt = getTime();
    if (isEnemy(hit.getName())) {
      enemy.energy += Rules.getBulletHitBonus(hit.getPower());
    }
  }

  private boolean isEnemy(String name) {
    return enemy != null && enemy.name.equals(name);
  }
}
