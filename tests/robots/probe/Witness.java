package probe;

import java.util.function.BooleanSupplier;
import robocode.BattleEndedEvent;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.Condition;
import robocode.CustomEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.MessageEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;
import robocode.StatusEvent;
import robocode.TeamRobot;
import robocode.WinEvent;

/** Reports every event but the status, and leaves the rest to a subclass. */
abstract class Witness extends TeamRobot {
  private long now;

  interface Action {
    void run() throws Exception;
  }

  /** Calls no getter, so it works at the limit on calls. */
  final void say(Object... words) {
    Log.say(out, now, words);
  }

  final void attempt(String what, Action action) {
    try {
      action.run();
      say(what, "worked");
    } catch (Exception e) {
      say(what, "threw", e);
    }
  }

  final void pause(int turns) {
    for (int i = 0; i < turns; i++) {
      execute();
    }
  }

  final void coolGun() {
    while (getGunHeat() > 0) {
      execute();
    }
  }

  static Condition when(String name, int priority, BooleanSupplier holds) {
    return new Condition(name, priority) {
      @Override
      public boolean test() {
        return holds.getAsBoolean();
      }
    };
  }

  void react(Event event) {}

  private void handle(Event event) {
    say(event);
    react(event);
  }

  @Override
  public void onStatus(StatusEvent e) {
    now = e.getTime();
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent e) {
    handle(e);
  }

  @Override
  public void onHitByBullet(HitByBulletEvent e) {
    handle(e);
  }

  @Override
  public void onBulletHit(BulletHitEvent e) {
    handle(e);
  }

  @Override
  public void onBulletHitBullet(BulletHitBulletEvent e) {
    handle(e);
  }

  @Override
  public void onBulletMissed(BulletMissedEvent e) {
    handle(e);
  }

  @Override
  public void onHitRobot(HitRobotEvent e) {
    handle(e);
  }

  @Override
  public void onHitWall(HitWallEvent e) {
    handle(e);
  }

  @Override
  public void onRobotDeath(RobotDeathEvent e) {
    handle(e);
  }

  @Override
  public void onCustomEvent(CustomEvent e) {
    handle(e);
  }

  @Override
  public void onMessageReceived(MessageEvent e) {
    handle(e);
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent e) {
    handle(e);
  }

  @Override
  public void onDeath(DeathEvent e) {
    handle(e);
  }

  @Override
  public void onWin(WinEvent e) {
    handle(e);
  }

  @Override
  public void onRoundEnded(RoundEndedEvent e) {
    handle(e);
  }

  @Override
  public void onBattleEnded(BattleEndedEvent e) {
    handle(e);
  }
}
