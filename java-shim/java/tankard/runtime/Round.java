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

/** The thread on which a robot lives for one round. */
final class Round extends Thread {
  private static final int MAX_STRANDED = 50;

  private static int strandedCount;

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
    setContextClassLoader(turns.program.loader);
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
        live();
      }
      end();
    } catch (OutOfMemoryError e) {
      Incidents.abandonForLackOfMemory(e);
    } catch (Throwable e) {
      Incidents.abandon("exception", e.getClass().getName());
    }
  }

  private boolean createRobot() {
    try {
      IBasicRobot robot = turns.program.newRobot();
      robot.setOut(turns.console);
      robot.setPeer(peer);
      turns.handlers.robot = robot;
      return true;
    } catch (Throwable e) {
      report("failed_to_start", e);
      return false;
    }
  }

  private void live() {
    try {
      turns.queue.process();
      Runnable program = turns.handlers.robot.getRobotRunnable();
      if (program != null) {
        program.run();
      }
      while (true) {
        turns.execute(Layout.NEXT_EVENT);
      }
    } catch (WinException | AbortedException e) {
      // The round is over.
    } catch (DeathException e) {
      turns.console.println("SYSTEM: " + turns.briefing.ownName() + " has died");
    } catch (Throwable e) {
      turns.orders.drain();
      report(kindOf(e), e);
    }
    try {
      turns.linger();
    } catch (Throwable e) {
      Caught.see(e);
      turns.console.printTrace(e);
    }
  }

  private static String kindOf(Throwable thrown) {
    if (thrown instanceof DisabledException) {
      return "too_many_calls";
    } else if (thrown instanceof OverBudget) {
      return "over_budget";
    } else if (thrown instanceof ExitCalled) {
      return "exit";
    }
    return thrown instanceof StackOverflowError ? "stack_overflow" : "exception";
  }

  private void report(String kind, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError full) {
      throw full;
    }
    if (!kind.equals("stack_overflow")) {
      Caught.see(thrown);
    }
    turns.console.println("SYSTEM: The robot is disabled.");
    turns.console.printTrace(thrown);
    Incidents.report(kind, Incidents.describe(thrown));
  }

  private void end() {
    if (!code.endRound() || strandedCount > 0) {
      turns.orders.remark(Layout.UNFIT_FOR_REUSE);
    }
    turns.endRound(failedToStart ? Layout.NEXT_FAILED_TO_START : Layout.NEXT_ROUND);
    over.release();
  }

  /**
   * Ends the round for a robot that catches every refusal and tries again. Java cannot stop a
   * thread, so this one never returns, and the robot keeps its statics for the next round.
   */
  void strand() {
    if (++strandedCount > MAX_STRANDED) {
      Incidents.abandon(
          "over_budget", "it never lets its thread end; let DeathException and the like pass");
    }
    turns.console.println("SYSTEM: The robot would not stop, so its thread was left behind.");
    end();
    while (true) {
      Thread.interrupted();
      LockSupport.park();
    }
  }
}
