package tankard.runtime;

import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import robocode.exception.AbortedException;
import robocode.exception.DeathException;
import robocode.exception.DisabledException;
import robocode.exception.WinException;
import robocode.robotinterfaces.IBasicRobot;
import tankard.hooks.Caught;
import tankard.hooks.ExitCalled;
import tankard.hooks.OverBudget;

/** A robot's life in one round, from its creation to its last answer. */
final class Round implements Runnable {
  private static final int MAX_PARKED_THREADS = 50;

  private static int parkedThreads;

  private final RobotBattle battle;
  private final Turns turns;
  private final BasicPeer peer;
  private final Semaphore over = new Semaphore(0);

  Round(RobotBattle battle) {
    this.battle = battle;
    turns = battle.turns;
    peer = battle.peer;
  }

  /** Plays the round on a thread of its own, and returns when it is over. */
  void playOnNewThread(ThreadGroup group) {
    new RoundThread(group, this, turns.briefing.ownName(), battle.code.loader).start();
    over.acquireUninterruptibly();
  }

  /** Plays the round on the calling thread. */
  @Override
  public void run() {
    try {
      turns.startRound(this);
      peer.startRound();
      battle.failedToStart = battle.failedToStart || !createRobot();
      if (!battle.failedToStart) {
        runRobot();
      }
      end();
    } catch (OutOfMemoryError e) {
      Incidents.abandonForLackOfMemory(e);
    } catch (Throwable e) {
      Incidents.abandon(IncidentKind.EXCEPTION, e.getClass().getName());
    }
  }

  private boolean createRobot() {
    try {
      IBasicRobot robot = turns.robotClass.newRobot();
      robot.setOut(turns.console);
      robot.setPeer(peer);
      turns.handlers.robot = robot;
      return true;
    } catch (Throwable e) {
      report(IncidentKind.FAILED_TO_START, e);
      return false;
    }
  }

  private void runRobot() {
    try {
      turns.queue.process();
      Runnable main = turns.handlers.robot.getRobotRunnable();
      if (main != null) {
        main.run();
      }
      while (true) {
        turns.execute(Layout.NEXT_EVENT);
      }
    } catch (WinException | AbortedException e) {
      // The round is over.
    } catch (DeathException e) {
      turns.console.println("SYSTEM: " + turns.briefing.ownName() + " has died");
    } catch (Throwable e) {
      turns.commands.drain();
      report(kindOf(e), e);
    }
    try {
      turns.awaitRoundEnd();
    } catch (Throwable e) {
      Caught.see(e);
      turns.console.printTrace(e);
    }
  }

  private static String kindOf(Throwable thrown) {
    if (thrown instanceof DisabledException) {
      return IncidentKind.TOO_MANY_CALLS;
    } else if (thrown instanceof OverBudget) {
      return IncidentKind.OVER_BUDGET;
    } else if (thrown instanceof ExitCalled) {
      return IncidentKind.EXIT;
    }
    return thrown instanceof StackOverflowError
        ? IncidentKind.STACK_OVERFLOW
        : IncidentKind.EXCEPTION;
  }

  private void report(String kind, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError full) {
      throw full;
    }
    if (!kind.equals(IncidentKind.STACK_OVERFLOW)) {
      Caught.see(thrown);
    }
    turns.console.println("SYSTEM: The robot is disabled.");
    turns.console.printTrace(thrown);
    Incidents.report(kind, Incidents.describe(thrown));
  }

  private void end() {
    if (!battle.code.endRound() || parkedThreads > 0) {
      turns.commands.addReplyFlag(Layout.UNFIT_FOR_REUSE);
    }
    turns.endRound(battle.failedToStart ? Layout.NEXT_FAILED_TO_START : Layout.NEXT_ROUND);
    over.release();
  }

  /**
   * Ends the round for a robot that catches every error meant to stop it. Java cannot stop a
   * thread, so this one never returns, and the robot keeps its statics for the next round.
   */
  void parkForever() {
    if (turns.isInLane() || ++parkedThreads > MAX_PARKED_THREADS) {
      Incidents.abandon(
          IncidentKind.OVER_BUDGET,
          "it never lets its thread end; let DeathException and the like pass");
    }
    turns.console.println("SYSTEM: The robot would not stop, so its thread was left behind.");
    end();
    while (true) {
      Thread.interrupted();
      LockSupport.park();
    }
  }
}
