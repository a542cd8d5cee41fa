package tankard.runtime;

import java.awt.Color;
import java.awt.Graphics2D;
import robocode.Bullet;
import robocode.RobotStatus;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.robotinterfaces.peer.IBasicRobotPeer;
import robocode.util.Utils;

/**
 * The calls that every robot has. A peer is the object behind the {@code robocode.*} methods, and
 * each kind of robot gets one that offers its own calls and no more.
 */
class BasicPeer implements IBasicRobotPeer {
  final Turns turns;
  final Commands commands;
  private int lastBulletId;

  BasicPeer(Turns turns) {
    this.turns = turns;
    commands = turns.commands;
  }

  static BasicPeer create(Turns turns) {
    if (turns.briefing.has(Layout.TEAM_API)) {
      return new TeamPeer(turns);
    } else if (turns.briefing.has(Layout.ADVANCED)) {
      return new AdvancedPeer(turns);
    }
    return turns.briefing.has(Layout.JUNIOR) ? new JuniorPeer(turns) : new StandardPeer(turns);
  }

  void startRound() {
    lastBulletId =
        1 + turns.briefing.index * 10_000 + turns.reader.status.getRoundNum() * 1_000_000;
  }

  private double energy() {
    return turns.reader.status.getEnergy() - turns.firedEnergy;
  }

  private double gunHeat() {
    return turns.reader.status.getGunHeat() + turns.firedHeat;
  }

  final void startMove(double distance) {
    if (energy() != 0) {
      commands.distance = distance;
    }
  }

  final void startBodyTurn(double radians) {
    if (energy() > 0) {
      commands.bodyTurn = radians;
    }
  }

  @Override
  public void execute() {
    turns.execute(Layout.NEXT_TURN);
  }

  @Override
  public void move(double distance) {
    startMove(distance);
    do {
      turns.execute(Layout.NEXT_MOVE_DONE);
    } while (getDistanceRemaining() != 0);
  }

  @Override
  public void turnBody(double radians) {
    startBodyTurn(radians);
    do {
      turns.execute(Layout.NEXT_BODY_TURN_DONE);
    } while (getBodyTurnRemaining() != 0);
  }

  @Override
  public void turnGun(double radians) {
    commands.gunTurn = radians;
    do {
      turns.execute(Layout.NEXT_GUN_TURN_DONE);
    } while (getGunTurnRemaining() != 0);
  }

  @Override
  public Bullet fire(double power) {
    Bullet bullet = setFire(power);
    execute();
    return bullet;
  }

  @Override
  public Bullet setFire(double wanted) {
    turns.countSet();
    if (Double.isNaN(wanted)) {
      turns.console.println("SYSTEM: You cannot call fire(NaN)");
      return null;
    }
    if (gunHeat() > 0 || energy() == 0) {
      return null;
    }
    double power =
        Math.min(
            energy(), Math.max(Rules.MIN_BULLET_POWER, Math.min(wanted, Rules.MAX_BULLET_POWER)));
    double assisted = assistedHeading();
    double heading = Double.isNaN(assisted) ? turns.reader.status.getGunHeadingRadians() : assisted;
    int id = ++lastBulletId;
    Bullet bullet =
        new Bullet(heading, getX(), getY(), power, turns.briefing.ownName(), null, true, id);
    turns.firedEnergy += power;
    turns.firedHeat += Rules.getGunHeat(power);
    commands.addShot(id, power, assisted);
    turns.reader.flying.add(bullet);
    return bullet;
  }

  /**
   * The heading to the robot that was just scanned, if this robot's aim is assisted, or else NaN.
   * Only robots that are not advanced get that help.
   */
  private double assistedHeading() {
    RobotStatus status = turns.reader.status;
    if (!turns.briefing.has(Layout.ADVANCED)
        && turns.queue.latest instanceof ScannedRobotEvent scan
        && scan.getTime() == status.getTime()
        && status.getGunHeadingRadians() == status.getRadarHeadingRadians()) {
      return Utils.normalAbsoluteAngle(status.getHeadingRadians() + scan.getBearingRadians());
    }
    return Double.NaN;
  }

  /** Scans for one turn. Called from a scan's handler, it lets a new scan restart that handler. */
  @Override
  public void rescan() {
    EventQueue queue = turns.queue;
    int priority = queue.priorityOf(EventKind.SCANNED_ROBOT);
    boolean inHandler = queue.handlingPriority() == priority;
    boolean before = queue.isInterruptible(priority);
    queue.setInterruptible(priority, before || inHandler);
    commands.set(Layout.SCAN, true);
    execute();
    if (inHandler) {
      queue.setInterruptible(queue.priorityOf(EventKind.SCANNED_ROBOT), before);
    }
  }

  @Override
  public void getCall() {
    turns.countGet();
  }

  @Override
  public void setCall() {
    turns.countSet();
  }

  @Override
  public void setDebugProperty(String key, String value) {
    turns.countSet();
    turns.console.setProperty(key, value);
  }

  @Override
  public String getName() {
    turns.countGet();
    return turns.briefing.ownName();
  }

  @Override
  public long getTime() {
    turns.countGet();
    return turns.reader.status.getTime();
  }

  @Override
  public double getEnergy() {
    turns.countGet();
    return energy();
  }

  @Override
  public double getX() {
    turns.countGet();
    return turns.reader.status.getX();
  }

  @Override
  public double getY() {
    turns.countGet();
    return turns.reader.status.getY();
  }

  @Override
  public double getVelocity() {
    turns.countGet();
    return turns.reader.status.getVelocity();
  }

  @Override
  public double getBodyHeading() {
    turns.countGet();
    return turns.reader.status.getHeadingRadians();
  }

  @Override
  public double getGunHeading() {
    turns.countGet();
    return turns.reader.status.getGunHeadingRadians();
  }

  @Override
  public double getRadarHeading() {
    turns.countGet();
    return turns.reader.status.getRadarHeadingRadians();
  }

  @Override
  public double getGunHeat() {
    turns.countGet();
    return gunHeat();
  }

  @Override
  public double getBattleFieldWidth() {
    turns.countGet();
    return turns.briefing.width;
  }

  @Override
  public double getBattleFieldHeight() {
    turns.countGet();
    return turns.briefing.height;
  }

  @Override
  public int getOthers() {
    turns.countGet();
    return turns.reader.status.getOthers();
  }

  @Override
  public int getNumSentries() {
    turns.countGet();
    return turns.reader.status.getNumSentries();
  }

  @Override
  public int getNumRounds() {
    turns.countGet();
    return turns.briefing.rounds;
  }

  @Override
  public int getRoundNum() {
    turns.countGet();
    return turns.reader.status.getRoundNum();
  }

  @Override
  public int getSentryBorderSize() {
    turns.countGet();
    return turns.briefing.sentryBorder;
  }

  @Override
  public double getGunCoolingRate() {
    turns.countGet();
    return turns.briefing.gunCoolingRate;
  }

  @Override
  public double getDistanceRemaining() {
    turns.countGet();
    return commands.distance;
  }

  @Override
  public double getBodyTurnRemaining() {
    turns.countGet();
    return commands.bodyTurn;
  }

  @Override
  public double getGunTurnRemaining() {
    turns.countGet();
    return commands.gunTurn;
  }

  @Override
  public double getRadarTurnRemaining() {
    turns.countGet();
    return commands.radarTurn;
  }

  @Override
  public Graphics2D getGraphics() {
    turns.countGet();
    return turns.canvas.graphics();
  }

  @Override
  public void setBodyColor(Color color) {
    commands.setColor(Layout.Colors.BODY, color);
  }

  @Override
  public void setGunColor(Color color) {
    commands.setColor(Layout.Colors.GUN, color);
  }

  @Override
  public void setRadarColor(Color color) {
    commands.setColor(Layout.Colors.RADAR, color);
  }

  @Override
  public void setBulletColor(Color color) {
    commands.setColor(Layout.Colors.BULLET, color);
  }

  @Override
  public void setScanColor(Color color) {
    commands.setColor(Layout.Colors.SCAN, color);
  }
}
