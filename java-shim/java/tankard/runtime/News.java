package tankard.runtime;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import robocode.BattleEndedEvent;
import robocode.BattleResults;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.MessageEvent;
import robocode.RobotDeathEvent;
import robocode.RobotStatus;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;
import robocode.WinEvent;
import tankard.runtime.Layout.BattleEnded;
import tankard.runtime.Layout.BulletHit;
import tankard.runtime.Layout.HitRobot;
import tankard.runtime.Layout.Scanned;
import tankard.runtime.Layout.Turn;

/** Turns the engine's message into the robot's status, events and bullets. */
final class News {
  RobotStatus status;
  long totalTurns;

  /** The robot's own bullets that are still flying. Their hash codes are their ids. */
  final List<Bullet> flying = new ArrayList<>();

  private final Mailbox mailbox;
  private final Briefing briefing;
  private final Program program;
  private final EventQueue queue;
  private final Console console;
  private final ApiAccess api = ApiAccess.get();
  private long flags;
  private boolean onlyBattleEnd;
  private Bullet lastBullet;
  private Bullet bulletBefore;

  News(Mailbox mailbox, Briefing briefing, Program program, EventQueue queue, Console console) {
    this.mailbox = mailbox;
    this.briefing = briefing;
    this.program = program;
    this.queue = queue;
    this.console = console;
  }

  boolean is(long flag) {
    return (flags & flag) != 0;
  }

  void readStatus() {
    flags = mailbox.whole(Turn.FLAGS);
    totalTurns = mailbox.whole(Turn.TOTAL_TURNS);
    status =
        api.newStatus(
            mailbox.real(Turn.ENERGY),
            mailbox.real(Turn.X),
            mailbox.real(Turn.Y),
            mailbox.real(Turn.HEADING),
            mailbox.real(Turn.GUN_HEADING),
            mailbox.real(Turn.RADAR_HEADING),
            mailbox.real(Turn.VELOCITY),
            mailbox.real(Turn.BODY_TURN),
            mailbox.real(Turn.RADAR_TURN),
            mailbox.real(Turn.GUN_TURN),
            mailbox.real(Turn.DISTANCE),
            mailbox.real(Turn.GUN_HEAT),
            mailbox.small(Turn.OTHERS),
            mailbox.small(Turn.SENTRIES),
            mailbox.small(Turn.ROUND),
            briefing.rounds,
            mailbox.whole(Turn.TURN));
    mailbox.skip(Turn.BYTES);
  }

  /** A robot whose program has ended hears of nothing but the end of the battle. */
  void readEvents(boolean programEnded) {
    onlyBattleEnd = programEnded;
    while (mailbox.hasRecord()) {
      switch (mailbox.tag()) {
        case Scanned.TAG -> add(EventKind.SCANNED_ROBOT, scan(), Scanned.BYTES);
        case Layout.Bullet.TAG -> readBullet();
        default -> readRareEvent();
      }
    }
  }

  private void readRareEvent() {
    switch (mailbox.tag()) {
      case Layout.HitByBullet.TAG ->
          add(
              EventKind.HIT_BY_BULLET,
              new HitByBulletEvent(mailbox.real(Layout.HitByBullet.BEARING), lastBullet),
              Layout.HitByBullet.BYTES);
      case BulletHit.TAG ->
          add(
              EventKind.BULLET_HIT,
              new BulletHitEvent(name(BulletHit.NAME), mailbox.real(BulletHit.ENERGY), lastBullet),
              BulletHit.BYTES);
      case Layout.BulletHitBullet.TAG ->
          add(
              EventKind.BULLET_HIT_BULLET,
              new BulletHitBulletEvent(bulletBefore, lastBullet),
              Layout.BulletHitBullet.BYTES);
      case Layout.BulletMissed.TAG ->
          add(
              EventKind.BULLET_MISSED,
              new BulletMissedEvent(lastBullet),
              Layout.BulletMissed.BYTES);
      case HitRobot.TAG -> add(EventKind.HIT_ROBOT, collision(), HitRobot.BYTES);
      case Layout.HitWall.TAG ->
          add(
              EventKind.HIT_WALL,
              new HitWallEvent(mailbox.real(Layout.HitWall.BEARING)),
              Layout.HitWall.BYTES);
      case Layout.RobotDeath.TAG ->
          add(
              EventKind.ROBOT_DEATH,
              new RobotDeathEvent(name(Layout.RobotDeath.NAME)),
              Layout.RobotDeath.BYTES);
      case Layout.Death.TAG -> add(EventKind.DEATH, new DeathEvent(), Layout.Death.BYTES);
      case Layout.Win.TAG -> add(EventKind.WIN, new WinEvent(), Layout.Win.BYTES);
      case Layout.SkippedTurn.TAG ->
          add(
              EventKind.SKIPPED_TURN,
              new SkippedTurnEvent(mailbox.whole(Layout.SkippedTurn.TURN)),
              Layout.SkippedTurn.BYTES);
      case Layout.RoundEnded.TAG ->
          add(
              EventKind.ROUND_ENDED,
              new RoundEndedEvent(status.getRoundNum(), (int) status.getTime(), (int) totalTurns),
              Layout.RoundEnded.BYTES);
      case BattleEnded.TAG ->
          add(EventKind.BATTLE_ENDED, new BattleEndedEvent(false, results()), BattleEnded.BYTES);
      case Layout.Message.TAG -> readMessage();
      case Layout.Input.TAG -> readInput();
      default -> throw new AssertionError("record " + mailbox.tag());
    }
  }

  private void add(EventKind kind, Event event, int recordBytes) {
    if (!onlyBattleEnd || kind == EventKind.BATTLE_ENDED) {
      queue.add(kind, event);
    }
    mailbox.skip(recordBytes);
  }

  private String name(int field) {
    return briefing.name(mailbox.small(field));
  }

  private boolean has(int field, long flag) {
    return (mailbox.whole(field) & flag) != 0;
  }

  private Event scan() {
    return new ScannedRobotEvent(
        name(Scanned.NAME),
        mailbox.real(Scanned.ENERGY),
        mailbox.real(Scanned.BEARING),
        mailbox.real(Scanned.DISTANCE),
        mailbox.real(Scanned.HEADING),
        mailbox.real(Scanned.VELOCITY),
        has(Scanned.FLAGS, Layout.SENTRY));
  }

  private Event collision() {
    return new HitRobotEvent(
        name(HitRobot.NAME),
        mailbox.real(HitRobot.BEARING),
        mailbox.real(HitRobot.ENERGY),
        has(HitRobot.FLAGS, Layout.AT_FAULT));
  }

  private BattleResults results() {
    return new BattleResults(
        briefing.contestantName,
        mailbox.small(BattleEnded.RANK),
        mailbox.real(BattleEnded.TOTAL),
        mailbox.real(BattleEnded.SURVIVAL),
        mailbox.real(BattleEnded.LAST_SURVIVOR_BONUS),
        mailbox.real(BattleEnded.BULLET_DAMAGE),
        mailbox.real(BattleEnded.BULLET_BONUS),
        mailbox.real(BattleEnded.RAM_DAMAGE),
        mailbox.real(BattleEnded.RAM_BONUS),
        mailbox.small(BattleEnded.FIRSTS),
        mailbox.small(BattleEnded.SECONDS),
        mailbox.small(BattleEnded.THIRDS));
  }

  private void readBullet() {
    int id = mailbox.small(Layout.Bullet.ID);
    double x = mailbox.real(Layout.Bullet.X);
    double y = mailbox.real(Layout.Bullet.Y);
    String victim = name(Layout.Bullet.VICTIM);
    boolean active = has(Layout.Bullet.FLAGS, Layout.ACTIVE);
    if (!has(Layout.Bullet.FLAGS, Layout.OWN)) {
      bulletBefore = lastBullet;
      lastBullet =
          new Bullet(
              mailbox.real(Layout.Bullet.HEADING),
              x,
              y,
              mailbox.real(Layout.Bullet.POWER),
              name(Layout.Bullet.OWNER),
              victim,
              active,
              id);
    } else if (!onlyBattleEnd) {
      for (int at = 0; at < flying.size(); at++) {
        if (flying.get(at).hashCode() == id) {
          api.update(active ? flying.get(at) : flying.remove(at), x, y, victim, active);
          break;
        }
      }
    }
    mailbox.skip(Layout.Bullet.BYTES);
  }

  private void readMessage() {
    String sender = name(Layout.Message.SENDER);
    byte[] body = mailbox.takePayload(Layout.Message.BYTES);
    if (!onlyBattleEnd && briefing.has(Layout.TEAM_API)) {
      try {
        queue.add(EventKind.MESSAGE, new MessageEvent(sender, program.readMessage(body)));
      } catch (IOException | ClassNotFoundException e) {
        console.printTrace(e);
      }
    }
  }

  private void readInput() {
    if (!onlyBattleEnd && program.takesInput) {
      Inputs.queue(mailbox, queue);
    }
    mailbox.skip(Layout.Input.BYTES);
  }
}
