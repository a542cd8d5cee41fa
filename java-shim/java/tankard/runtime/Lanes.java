package tankard.runtime;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import jdk.internal.vm.Continuation;
import jdk.internal.vm.ContinuationScope;
import tankard.hooks.LaneStatics;
import tankard.hooks.RobotCode;

/**
 * Plays one robot in several battles at once, on one thread. Each battle has a lane, with a stack
 * and static fields of its own. A message holds a turn of many lanes, and so does its answer.
 */
final class Lanes implements Runnable {
  private static final ContinuationScope SCOPE = new ContinuationScope("lane");

  private static final int MESSAGES_BETWEEN_HEAP_CHECKS = 16;

  private final Mailbox mailbox;
  private final RobotCode code;
  private final String className;
  private final File dataFolder;
  private Lane[] lanes = {};
  private int messages;
  private boolean heapIsTight;

  /** One battle's place in the process. */
  private final class Lane implements Runnable {
    final Mailbox part = new Mailbox(mailbox);
    final LaneStatics statics = new LaneStatics();
    RobotBattle battle;

    /** The round that is in progress, or null between rounds. */
    Continuation continuation;

    void playTurn() throws IOException {
      if (part.tag() == Layout.Setup.TAG) {
        // The last battle may have been given up in the middle of a round.
        continuation = null;
        battle = null;
        battle = new RobotBattle(part, code, className, dataFolder);
      }
      if (continuation == null) {
        continuation = new Continuation(SCOPE, this);
      }
      continuation.run();
    }

    @Override
    public void run() {
      new Round(battle).run();
      continuation = null;
    }
  }

  Lanes(Mailbox mailbox, RobotCode code, String className, File dataFolder) {
    this.mailbox = mailbox;
    this.code = code;
    this.className = className;
    this.dataFolder = dataFolder;
  }

  /** Ends the process. The engine plays each of its battles again, in a process of its own. */
  static void giveUp(String reason) {
    Incidents.abandon(IncidentKind.CRASH, reason);
  }

  /** Leaves the running lane, and returns when it has its next view. */
  static void suspend() {
    try {
      Continuation.yield(SCOPE);
    } catch (RuntimeException | Error e) {
      // As inside a static initialiser, or on a full stack.
      giveUp("its turn could not be suspended");
    }
  }

  /** Answers every message, and never returns. */
  @Override
  public void run() {
    try {
      LaneStatics.add(IdentityHashes.class);
      mailbox.receive();
      while (true) {
        answer();
        mailbox.sendAndReceive();
      }
    } catch (Throwable e) {
      giveUp(e.getClass().getName());
    }
  }

  private void answer() throws ClassNotFoundException, IOException {
    if (++messages % MESSAGES_BETWEEN_HEAP_CHECKS == 0) {
      // The rest is left for the battles in progress to grow into.
      Runtime jvm = Runtime.getRuntime();
      heapIsTight = jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 4;
    }
    mailbox.rewind();
    while (mailbox.hasRecord()) {
      int index = mailbox.getInt(Layout.Lane.INDEX);
      Lane lane = index < lanes.length ? lanes[index] : addLanesUpTo(index);
      mailbox.passTo(lane.part);
      code.enter(lane.statics);
      lane.playTurn();
      mailbox.addAnswerOf(lane.part, index, heapIsTight);
    }
  }

  private Lane addLanesUpTo(int index) {
    int known = lanes.length;
    lanes = Arrays.copyOf(lanes, index + 1);
    for (int at = known; at <= index; at++) {
      lanes[at] = new Lane();
    }
    return lanes[index];
  }
}
