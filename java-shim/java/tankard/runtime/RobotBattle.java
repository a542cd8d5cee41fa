package tankard.runtime;

import java.io.File;
import java.io.IOException;
import tankard.hooks.RobotCode;

/** What a robot keeps from round to round of one battle. */
final class RobotBattle {
  final RobotCode code;
  final Turns turns;
  final BasicPeer peer;

  /** Whether the robot could not be created, which bars it from later rounds. */
  boolean failedToStart;

  /** Begins the battle whose setup is next in the mailbox, and resets the robot for it. */
  RobotBattle(Mailbox mailbox, RobotCode code, String className, File dataFolder)
      throws IOException {
    this.code = code;
    Briefing briefing = new Briefing(mailbox);
    turns = new Turns(mailbox, briefing, new RobotClass(code.loader, className), dataFolder);
    turns.files.install();
    System.setOut(turns.console);
    System.setErr(turns.console);
    boolean sandboxed = briefing.has(Layout.SANDBOXED);
    code.beginBattle(
        briefing.streamSeed, sandboxed, briefing.budget, briefing.overruns, dataFolder);
    peer = BasicPeer.create(turns);
    IdentityHashes.beginBattle();
  }
}
