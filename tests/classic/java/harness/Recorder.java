package harness;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.IScoreSnapshot;
import robocode.control.snapshot.ITurnSnapshot;

/** Writes the records that `wire.rs` reads: a letter, then big-endian numbers and counted text. */
final class Recorder {
  private final DataOutputStream out;

  Recorder(OutputStream stream) {
    out = new DataOutputStream(new BufferedOutputStream(stream, 1 << 16));
  }

  private interface Body {
    void write() throws IOException;
  }

  void turn(ITurnSnapshot turn) {
    record(
        'T',
        () -> {
          out.writeInt(turn.getRound() + 1);
          out.writeInt(turn.getTurn());
          IRobotSnapshot[] robots = turn.getRobots();
          out.writeInt(robots.length);
          for (IRobotSnapshot robot : robots) {
            robot(robot);
          }
          IBulletSnapshot[] bullets = turn.getBullets();
          out.writeInt(bullets.length);
          for (IBulletSnapshot bullet : bullets) {
            bullet(bullet);
          }
        });
  }

  void roundEnded(int turns) {
    record('R', () -> out.writeInt(turns));
  }

  /**
   * Writes each entrant's scores. They come from the last turn, since classic rounds the results
   * that it reports.
   */
  void results(ITurnSnapshot last) {
    Map<String, double[]> entrants = new LinkedHashMap<>();
    for (IRobotSnapshot robot : last.getRobots()) {
      entrants.merge(robot.getTeamName(), totals(robot.getScoreSnapshot()), Recorder::sum);
    }
    entrants.forEach(
        (name, totals) ->
            record(
                'S',
                () -> {
                  text(name);
                  numbers(totals);
                }));
  }

  /** Ends a battle's records. The problem is empty if the battle was played. */
  void end(String problem, boolean exiting) {
    record(
        'E',
        () -> {
          text(problem);
          out.writeInt(exiting ? 1 : 0);
          out.flush();
        });
  }

  private void robot(IRobotSnapshot robot) throws IOException {
    numbers(
        robot.getState().getValue(),
        robot.getEnergy(),
        robot.getX(),
        robot.getY(),
        robot.getVelocity(),
        robot.getBodyHeading(),
        robot.getGunHeading(),
        robot.getRadarHeading(),
        robot.getGunHeat(),
        robot.getScoreSnapshot().getCurrentScore());
    text(robot.getOutputStreamSnapshot());
  }

  private void bullet(IBulletSnapshot bullet) throws IOException {
    numbers(
        bullet.getBulletId(),
        bullet.getOwnerIndex(),
        bullet.getVictimIndex(),
        bullet.getState().getValue(),
        bullet.getX(),
        bullet.getY(),
        bullet.getHeading(),
        bullet.getPower(),
        bullet.getFrame());
  }

  private static double[] totals(IScoreSnapshot score) {
    return new double[] {
      score.getTotalScore(),
      score.getTotalSurvivalScore(),
      score.getTotalLastSurvivorBonus(),
      score.getTotalBulletDamageScore(),
      score.getTotalBulletKillBonus(),
      score.getTotalRammingDamageScore(),
      score.getTotalRammingKillBonus(),
      score.getTotalFirsts(),
      score.getTotalSeconds(),
      score.getTotalThirds()
    };
  }

  private static double[] sum(double[] team, double[] member) {
    for (int i = 0; i < team.length; i++) {
      team[i] += member[i];
    }
    return team;
  }

  private synchronized void record(char letter, Body body) {
    try {
      out.write(letter);
      body.write();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void numbers(double... numbers) throws IOException {
    for (double number : numbers) {
      out.writeDouble(number);
    }
  }

  private void text(String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }
}
