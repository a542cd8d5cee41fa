package tankard.runtime;

import tankard.runtime.Layout.RobotName;
import tankard.runtime.Layout.Setup;

/** What the engine tells a robot before a battle: the {@code Setup} record and the names. */
final class Briefing {
  final int index;
  final long streamSeed;
  final int width;
  final int height;
  final int rounds;
  final int sentryBorder;
  final double gunCoolingRate;
  final long quotaUsed;
  final long budget;
  final int overruns;
  final String entrantName;
  private final long flags;
  private final int teamStart;
  private final int teamEnd;

  /**
   * Every robot's name. Robots compare names with ==, so each is one object for the whole battle,
   * and is not interned.
   */
  private final String[] names;

  Briefing(Mailbox mailbox) {
    flags = mailbox.getLong(Setup.FLAGS);
    index = mailbox.getInt(Setup.INDEX);
    teamStart = mailbox.getInt(Setup.TEAM_START);
    teamEnd = mailbox.getInt(Setup.TEAM_END);
    streamSeed = mailbox.getLong(Setup.STREAM_SEED);
    width = mailbox.getInt(Setup.WIDTH);
    height = mailbox.getInt(Setup.HEIGHT);
    rounds = mailbox.getInt(Setup.ROUNDS);
    sentryBorder = mailbox.getInt(Setup.SENTRY_BORDER);
    gunCoolingRate = mailbox.getDouble(Setup.GUN_COOLING_RATE);
    quotaUsed = mailbox.getLong(Setup.QUOTA_USED);
    budget = mailbox.getLong(Setup.BUDGET);
    overruns = mailbox.getInt(Setup.OVERRUNS);
    names = new String[mailbox.getInt(Setup.ROBOTS)];
    entrantName = mailbox.takeText(Setup.BYTES);
    for (int robot = 0; robot < names.length; robot++) {
      names[robot] = mailbox.takeText(RobotName.BYTES);
    }
  }

  boolean has(long flag) {
    return (flags & flag) != 0;
  }

  String ownName() {
    return names[index];
  }

  /**
   * The name for a record's name code, which is a stand-in if it is hidden, or null for no robot.
   */
  String name(int code) {
    if (code >= 0) {
      return names[code];
    }
    return code == Layout.NO_NAME ? null : "#" + (Layout.FIRST_HIDDEN_NAME - code);
  }

  /** The names of the team's other members, or null for a robot that is not in a team. */
  String[] teammates() {
    if (teamStart == teamEnd) {
      return null;
    }
    String[] others = new String[teamEnd - teamStart - 1];
    for (int place = 0; place < others.length; place++) {
      int robot = teamStart + place;
      others[place] = names[robot < index ? robot : robot + 1];
    }
    return others;
  }
}
