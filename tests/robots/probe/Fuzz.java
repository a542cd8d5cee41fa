package probe;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import robocode.Bullet;
import robocode.Condition;
import robocode.Event;
import robocode.GunTurnCompleteCondition;
import robocode.MoveCompleteCondition;
import robocode.RadarTurnCompleteCondition;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;
import robocode.TurnCompleteCondition;
import robocode.util.Utils;

/** Calls the whole advanced and team API at random, from run and from every handler. */
public class Fuzz extends Witness {
  private static final String[] EVENTS = {
    "ScannedRobotEvent",
    "HitByBulletEvent",
    "HitWallEvent",
    "HitRobotEvent",
    "BulletHitEvent",
    "BulletMissedEvent",
    "BulletHitBulletEvent",
    "RobotDeathEvent",
    "MessageEvent",
    "StatusEvent",
    "CustomEvent",
    "robocode.ScannedRobotEvent",
    "WinEvent",
    "NoSuchEvent"
  };

  private final List<Condition> conditions = new ArrayList<>();
  private Bullet lastBullet;
  private boolean roundOver;

  @Override
  public void run() {
    say(
        getName(),
        getBattleFieldWidth(),
        getBattleFieldHeight(),
        getGunCoolingRate(),
        getSentryBorderSize());
    while (true) {
      for (int i = Dice.below(4); i > 0; i--) {
        set();
      }
      if (Dice.oneIn(4)) {
        meddle();
      }
      if (Dice.oneIn(12)) {
        block();
      } else {
        execute();
      }
    }
  }

  @Override
  public void onStatus(StatusEvent event) {
    super.onStatus(event);
    say(event, lastBullet);
  }

  @Override
  void react(Event event) {
    roundOver |= event instanceof RoundEndedEvent;
    if (event instanceof ScannedRobotEvent enemy && !isTeammate(enemy.getName())) {
      setTurnGunRight(
          Utils.normalRelativeAngleDegrees(getHeading() + enemy.getBearing() - getGunHeading()));
      shoot();
    }
    switch (Dice.below(16)) {
      case 0, 1 -> set();
      case 2 -> meddle();
      case 3 -> block();
      case 4 -> {
        setInterruptible(true);
        block();
        say("not interrupted");
      }
      default -> {}
    }
  }

  private void shoot() {
    // Before 1.11.1, a shot ordered as the robot is halted could be fired twice.
    if (!roundOver) {
      Bullet bullet = setFireBullet(4 * Math.random());
      lastBullet = bullet == null ? lastBullet : bullet;
      say("fired", bullet, getEnergy(), getGunHeat());
    }
  }

  private void set() {
    switch (Dice.below(16)) {
      case 0, 1 -> setAhead(Dice.within(400));
      case 2 -> setBack(Dice.within(12));
      case 3 -> setTurnRight(Dice.within(180));
      case 4 -> setTurnLeft(getHeading() % 90);
      case 5 -> setTurnGunLeftRadians(Dice.within(2));
      case 6, 7 -> setTurnRadarRight(Dice.within(720));
      case 8 -> setMaxVelocity(Dice.oneIn(2) ? 8 : Dice.within(12));
      case 9 -> setMaxTurnRate(Dice.oneIn(2) ? 10 : Dice.within(15));
      case 10 -> setAdjustGunForRobotTurn(Dice.oneIn(2));
      case 11 -> setAdjustRadarForGunTurn(Dice.oneIn(2));
      case 12 -> setAdjustRadarForRobotTurn(Dice.oneIn(2));
      case 13 -> setStop(Dice.oneIn(2));
      case 14 -> setResume();
      default -> shoot();
    }
  }

  private void block() {
    // A limit of zero would never let the call return.
    setMaxVelocity(4 + Dice.below(5));
    setMaxTurnRate(5 + Dice.below(6));
    int choice = Dice.below(12);
    switch (choice) {
      case 0 -> ahead(Dice.within(80));
      case 1 -> turnLeft(Dice.within(45));
      case 2 -> turnGunRight(Dice.within(90));
      case 3 -> turnRadarLeftRadians(Dice.within(7));
      case 4 -> scan();
      case 5 -> stop(Dice.oneIn(2));
      case 6 -> resume();
      case 7 -> waitFor(new GunTurnCompleteCondition(this));
      case 8 -> waitFor(new RadarTurnCompleteCondition(this));
      case 9 ->
          waitFor(
              Dice.oneIn(2) ? new MoveCompleteCondition(this) : new TurnCompleteCondition(this));
      case 10 -> say("fired", roundOver ? null : fireBullet(Dice.within(4)));
      default -> doNothing();
    }
    say(
        "back from",
        choice,
        getDistanceRemaining(),
        getTurnRemaining(),
        getGunTurnRemaining(),
        getRadarTurnRemaining());
  }

  private void meddle() {
    switch (Dice.below(12)) {
      case 0, 1 -> {
        String event = EVENTS[Dice.below(EVENTS.length)];
        setEventPriority(event, Dice.below(110) - 5);
        say(event, getEventPriority(event));
      }
      case 2 -> addCondition();
      case 3 -> {
        if (!conditions.isEmpty()) {
          removeCustomEvent(conditions.remove(Dice.below(conditions.size())));
        }
      }
      case 4 -> clearAllEvents();
      case 5 -> say(getAllEvents());
      case 6 ->
          say(
              getScannedRobotEvents(),
              getHitWallEvents(),
              getHitRobotEvents(),
              getHitByBulletEvents(),
              getBulletHitEvents(),
              getBulletMissedEvents(),
              getBulletHitBulletEvents(),
              getRobotDeathEvents(),
              getStatusEvents(),
              getMessageEvents());
      case 7 ->
          say(
              isAdjustGunForRobotTurn(),
              isAdjustRadarForGunTurn(),
              isAdjustRadarForRobotTurn(),
              getOthers(),
              getNumSentries());
      case 8 -> {
        setAllColors(new Color(Dice.below(1 << 24)));
        setDebugProperty("mood", "random");
        getGraphics().drawLine(0, 0, 10, 10);
      }
      default -> talk();
    }
  }

  private void addCondition() {
    if (conditions.size() < 3) {
      int period = 5 + Dice.below(40);
      Condition condition = when("every " + period, Dice.below(100), () -> getTime() % period == 0);
      conditions.add(condition);
      addCustomEvent(condition);
    }
  }

  private void talk() {
    String[] mates = getTeammates();
    say(Arrays.toString(mates));
    if (mates == null || Dice.oneIn(2)) {
      attempt("broadcast", () -> broadcastMessage(getX()));
    } else {
      // Classic delivers to every member whose name starts with the address.
      String mate = mates[Dice.below(mates.length)];
      String address = Dice.oneIn(2) ? mate : mate.substring(0, 1 + Dice.below(mate.length()));
      attempt("sending to " + address, () -> sendMessage(address, "from " + getName()));
    }
  }
}
