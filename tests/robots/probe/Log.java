package probe;

import java.io.PrintStream;
import java.util.List;
import java.util.StringJoiner;
import robocode.BattleEndedEvent;
import robocode.BattleResults;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.CustomEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.MessageEvent;
import robocode.RobotDeathEvent;
import robocode.RobotStatus;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;

/** Writes the console lines that the two engines must agree on, which start with "# ". */
final class Log {
  private Log() {}

  static void say(PrintStream out, long time, Object... words) {
    out.println("# " + time + " " + join(words));
  }

  private static String join(Object... words) {
    StringJoiner line = new StringJoiner(" ");
    for (Object word : words) {
      line.add(describe(word));
    }
    return line.toString();
  }

  private static String describe(Object word) {
    if (word instanceof Event e) {
      return join(e.getClass().getSimpleName(), e.getTime(), e.getPriority(), details(e));
    } else if (word instanceof Bullet b) {
      return join(
          "[",
          b.getName(),
          b.getVictim(),
          b.getX(),
          b.getY(),
          b.getHeading(),
          b.getPower(),
          b.getVelocity(),
          b.isActive(),
          b.hashCode(),
          b.toString(),
          "]");
    } else if (word instanceof RobotStatus s) {
      return join(
          s.getRoundNum(),
          s.getNumRounds(),
          s.getTime(),
          s.getEnergy(),
          s.getX(),
          s.getY(),
          s.getHeading(),
          s.getGunHeading(),
          s.getRadarHeading(),
          s.getVelocity(),
          s.getGunHeat(),
          s.getDistanceRemaining(),
          s.getTurnRemaining(),
          s.getGunTurnRemaining(),
          s.getRadarTurnRemaining(),
          s.getOthers(),
          s.getNumSentries());
    } else if (word instanceof BattleResults r) {
      return join(
          r.getTeamLeaderName(),
          r.getRank(),
          r.getScore(),
          r.getSurvival(),
          r.getLastSurvivorBonus(),
          r.getBulletDamage(),
          r.getBulletDamageBonus(),
          r.getRamDamage(),
          r.getRamDamageBonus(),
          r.getFirsts(),
          r.getSeconds(),
          r.getThirds());
    } else if (word instanceof Throwable t) {
      return t.getClass().getSimpleName();
    } else if (word instanceof List<?> list) {
      return join("(", join(list.toArray()), ")");
    }
    return String.valueOf(word);
  }

  private static String details(Event event) {
    if (event instanceof StatusEvent e) {
      return join(e.getStatus());
    } else if (event instanceof ScannedRobotEvent e) {
      return join(
          e.getName(),
          e.getEnergy(),
          e.getBearing(),
          e.getDistance(),
          e.getHeading(),
          e.getVelocity(),
          e.isSentryRobot());
    } else if (event instanceof HitByBulletEvent e) {
      return join(e.getName(), e.getBearing(), e.getBullet());
    } else if (event instanceof BulletHitEvent e) {
      return join(e.getName(), e.getEnergy(), e.getBullet());
    } else if (event instanceof BulletHitBulletEvent e) {
      return join(e.getBullet(), e.getHitBullet());
    } else if (event instanceof BulletMissedEvent e) {
      return join(e.getBullet());
    } else if (event instanceof HitRobotEvent e) {
      return join(e.getName(), e.getBearing(), e.getEnergy(), e.isMyFault());
    } else if (event instanceof HitWallEvent e) {
      return join(e.getBearing());
    } else if (event instanceof RobotDeathEvent e) {
      return e.getName();
    } else if (event instanceof CustomEvent e) {
      return e.getCondition().getName();
    } else if (event instanceof MessageEvent e) {
      return join(e.getSender(), e.getMessage());
    } else if (event instanceof RoundEndedEvent e) {
      return join(e.getRound(), e.getTurns(), e.getTotalTurns());
    } else if (event instanceof BattleEndedEvent e) {
      return join(e.isAborted(), e.getResults());
    }
    return "";
  }
}
