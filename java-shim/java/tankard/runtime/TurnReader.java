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

/** The reader that turns the engine's message into the robot's status, events and bullets. */
final class TurnReader {
  RobotStatus status;
  long totalTurns;

  /** The robot's own bullets that are still flying. Their hash codes are their ids. */
  final List<Bullet> flying = new ArrayList<>();

  private final Mailbox mailbox;
  private final Briefing briefing;
  private final RobotClass robotClass;
  private final EventQueue queue;
  private final Console console;
  private final ApiAccess api = ApiAccess.get();
  private long flags;
  private boolean onlyBattleEnd;

  /** The latest {@code Bullet} record, which belongs to the event that follows it. */
  private Bullet lastBullet;

  /** The {@code Bullet} record before that, for an event that has two. */
  private Bullet bulletBefore;

  TurnReader(
      Mailbox mailbox,
      Briefing briefing,
      RobotClass robotClass,
      EventQueue queue,
      Console console) {
    this.mailbox = mailbox;
    this.briefing = briefing;
    this.robotClass = robotClass;
    this.queue = queue;
    this.console = console;
  }

  boolean is(long flag) {
    return (flags & flag) != 0;
  }

  void readStatus() {
    flags = mailbox.getLong(Turn.FLAGS);
    totalTurns = mailbox.getLong(Turn.TOTAL_TURNS);
    status =
        api.newStatus(
            mailbox.getDouble(Turn.ENERGY),
            mailbox.getDouble(Turn.X),
            mailbox.getDouble(Turn.Y),
            mailbox.getDouble(Turn.HEADING),
            mailbox.getDouble(Turn.GUN_HEADING),
            mailbox.getDouble(Turn.RADAR_HEADING),
            mailbox.getDouble(Turn.VELOCITY),
            mailbox.getDouble(Turn.BODY_TURN),
            mailbox.getDouble(Turn.RADAR_TURN),
            mailbox.getDouble(Turn.GUN_TURN),
            mailbox.getDouble(Turn.DISTANCE),
            mailbox.getDouble(Turn.GUN_HEAT),
            mailbox.getInt(Turn.OTHERS),
            mailbox.getInt(Turn.SENTRIES),
            mailbox.getInt(Turn.ROUND),
            briefing.rounds,
            mailbox.getLong(Turn.TURN));
    mailbox.skip(Turn.BYTES);
  }

  /** Queues the message's events. A robot whose code has ended gets only the end of the battle. */
  void readEvents(boolean robotEnded) {
    onlyBattleEnd = robotEnded;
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
              new HitByBulletEvent(mailbox.getDouble(Layout.HitByBullet.BEARING), lastBullet),
              Layout.HitByBullet.BYTES);
      case BulletHit.TAG ->
          add(
              EventKind.BULLET_HIT,
              new BulletHitEvent(
                  name(BulletHit.NAME), mailbox.getDouble(BulletHit.ENERGY), lastBullet),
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
              new HitWallEvent(mailbox.getDouble(Layout.HitWall.BEARING)),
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
              new SkippedTurnEvent(mailbox.getLong(Layout.SkippedTurn.TURN)),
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
    return briefing.name(mailbox.getInt(field));
  }

  private boolean has(int field, long flag) {
    return (mailbox.getLong(field) & flag) != 0;
  }

  private Event scan() {
    return new ScannedRobotEvent(
        name(Scanned.NAME),
        mailbox.getDouble(Scanned.ENERGY),
        mailbox.getDouble(Scanned.BEARING),
        mailbox.getDouble(Scanned.DISTANCE),
        mailbox.getDouble(Scanned.HEADING),
        mailbox.getDouble(Scanned.VELOCITY),
        has(Scanned.FLAGS, Layout.SENTRY));
  }

  private Event collision() {
    return new HitRobotEvent(
        name(HitRobot.NAME),
        mailbox.getDouble(HitRobot.BEARING),
        mailbox.getDouble(HitRobot.ENERGY),
        has(HitRobot.FLAGS, Layout.AT_FAULT));
  }

  private BattleResults results() {
    return new BattleResults(
        briefing.entrantName,
        mailbox.getInt(BattleEnded.RANK),
        mailbox.getDouble(BattleEnded.TOTAL),
        mailbox.getDouble(BattleEnded.SURVIVAL),
        mailbox.getDouble(BattleEnded.LAST_SURVIVOR_BONUS),
        mailbox.getDouble(BattleEnded.BULLET_DAMAGE),
        mailbox.getDouble(BattleEnded.BULLET_BONUS),
        mailbox.getDouble(BattleEnded.RAM_DAMAGE),
        mailbox.getDouble(BattleEnded.RAM_BONUS),
        mailbox.getInt(BattleEnded.FIRSTS),
        mailbox.getInt(BattleEnded.SECONDS),
        mailbox.getInt(BattleEnded.THIRDS));
  }

  private void readBullet() {
    int id = mailbox.getInt(Layout.Bullet.ID);
    double x = mailbox.getDouble(Layout.Bullet.X);
    double y = mailbox.getDouble(Layout.Bullet.Y);
    String victim = name(Layout.Bullet.VICTIM);
    boolean active = has(Layout.Bullet.FLAGS, Layout.ACTIVE);
    if (!has(Layout.Bullet.FLAGS, Layout.OWN)) {
      bulletBefore = lastBullet;
      lastBullet =
          new Bullet(
              mailbox.getDouble(Layout.Bullet.HEADING),
              x,
              y,
              mailbox.getDouble(Layout.Bullet.POWER),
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
        queue.add(EventKind.MESSAGE, new MessageEvent(sender, robotClass.readMessage(body)));
      } catch (IOException | ClassNotFoundException e) {
        console.printTrace(e);
      }
    }
  }

  private void readInput() {
    if (!onlyBattleEnd && robotClass.takesInput) {
      Inputs.queue(mailbox, queue);
    }
    mailbox.skip(Layout.Input.BYTES);
  }
}
