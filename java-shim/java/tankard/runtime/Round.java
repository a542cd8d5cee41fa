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
import tankard.hooks.RobotCode;

/** The thread that runs a robot's code for one round. */
final class Round extends Thread {
  private static final int MAX_PARKED_THREADS = 50;

  private static int parkedThreads;

  private final RobotCode code;
  private final Turns turns;
  private final BasicPeer peer;
  private final Semaphore over = new Semaphore(0);
  private boolean started;
  private boolean failedToStart;

  Round(ThreadGroup group, RobotCode code, Turns turns, BasicPeer peer, boolean failedBefore) {
    super(group, null, turns.briefing.ownName(), 0, false);
    this.code = code;
    this.turns = turns;
    this.peer = peer;
    failedToStart = failedBefore;
    setDaemon(true);
    setContextClassLoader(turns.robotClass.loader);
  }

  /**
   * Plays the round. Returns true if the robot could not start, which bars it from later rounds.
   */
  boolean play() {
    start();
    over.acquireUninterruptibly();
    return failedToStart;
  }

  @Override
  public void run() {
    // The robot can reach this method through Thread.currentThread().
    if (started) {
      return;
    }
    // Waits for start() to unlock this thread, which would otherwise change its identity hash.
    synchronized (this) {
      started = true;
    }
    try {
      turns.startRound(this);
      peer.startRound();
      failedToStart = failedToStart || !createRobot();
      if (!failedToStart) {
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
    if (!code.endRound() || parkedThreads > 0) {
      turns.commands.addReplyFlag(Layout.UNFIT_FOR_REUSE);
    }
    turns.endRound(failedToStart ? Layout.NEXT_FAILED_TO_START : Layout.NEXT_ROUND);
    over.release();
  }

  /**
   * Ends the round for a robot that catches every error meant to stop it. Java cannot stop a
   * thread, so this one never returns, and the robot keeps its statics for the next round.
   */
  void parkForever() {
    if (++parkedThreads > MAX_PARKED_THREADS) {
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
