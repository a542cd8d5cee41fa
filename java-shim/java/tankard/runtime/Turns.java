package tankard.runtime;

import java.io.File;
import robocode.Condition;
import robocode.PaintEvent;
import robocode.StatusEvent;
import robocode.exception.AbortedException;
import robocode.exception.DeathException;
import robocode.exception.DisabledException;
import robocode.exception.RobotException;
import robocode.exception.WinException;
import tankard.hooks.Caught;
import tankard.hooks.Meter;
import tankard.hooks.Threads;

/** One robot's side of one battle: it ends each turn, sleeps, and starts the next. */
final class Turns {
  private static final int MAX_CALLS = 10_000;
  private static final int MAX_REFUSALS = 1000;

  final Briefing briefing;
  final Program program;
  final Console console = new Console();
  final Easel easel = new Easel();
  final Handlers handlers = new Handlers(console, easel);
  final EventQueue queue = new EventQueue(handlers, console);
  final Orders orders;
  final News news;
  final DataFiles files;

  /** What {@code waitFor} is waiting for. */
  Condition awaited;

  /** What this turn's shot will cost, which the robot sees at once. */
  double firedEnergy;

  double firedHeat;

  private final Mailbox mailbox;
  private Round round;
  private int getCalls;
  private int setCalls;
  private boolean callLimitTripped;

  /** How often in this round the robot has tried to act while dead or halted. */
  private int refusals;

  Turns(Mailbox mailbox, Briefing briefing, Program program, File dataFolder) {
    this.mailbox = mailbox;
    this.briefing = briefing;
    this.program = program;
    orders = new Orders(mailbox);
    news = new News(mailbox, briefing, program, queue, console);
    files = new DataFiles(dataFolder, briefing, program, console);
  }

  void startRound(Round round) {
    this.round = round;
    refusals = 0;
    getCalls = 0;
    setCalls = 0;
    orders.startRound();
    queue.startRound();
    news.flying.clear();
    wake();
    queue.add(EventKind.STATUS, new StatusEvent(news.status));
  }

  void countGet() {
    if (++getCalls >= MAX_CALLS) {
      tripCallLimit("getXX");
    }
  }

  void countSet() {
    if (++setCalls >= MAX_CALLS) {
      tripCallLimit("setXX");
    }
  }

  private void tripCallLimit(String methods) {
    if (!callLimitTripped) {
      callLimitTripped = true;
      throw new DisabledException(
          MAX_CALLS + " calls to " + methods + " methods without execute()");
    }
  }

  /**
   * Ends the turn and handles the events of the next. A caller that would only call again at once
   * says what it is waiting for, and turns in which no robot code would run are slept through.
   */
  void execute(int waitingFor) {
    if (Thread.currentThread() != round) {
      throw new RobotException("Only the robot's own thread can take action");
    }
    if (queue.testingCondition) {
      throw new RobotException(
          "A robot cannot take action inside Condition.test(). Use onCustomEvent.");
    }
    getCalls = 0;
    setCalls = 0;
    if (awaited != null && awaited.test()) {
      awaited = null;
      orders.set(Layout.SCAN, true);
    }
    if (refusals == 0) {
      orders.handOver();
    }
    if (news.is(Layout.DEAD | Layout.HALTED)) {
      throw refusal();
    }
    sleep(waitingFor != Layout.NEXT_TURN && canDoze() ? waitingFor : Layout.NEXT_TURN);
    firedEnergy = 0;
    firedHeat = 0;
    queue.add(EventKind.STATUS, new StatusEvent(news.status));
    if (program.paints && easel.isWatched()) {
      queue.add(EventKind.PAINT, new PaintEvent());
    }
    news.readEvents(false);
    queue.process();
  }

  private boolean canDoze() {
    boolean listens = program.readsStatus || program.paints || program.takesInput;
    return !listens && awaited == null && queue.isAtRest() && !Threads.any();
  }

  private Error refusal() {
    orders.remark(Layout.FINISHED);
    if (++refusals > MAX_REFUSALS) {
      round.strand();
    }
    if (news.is(Layout.DEAD)) {
      return new DeathException();
    }
    return news.is(Layout.WINNER) ? new WinException() : new AbortedException();
  }

  /** After the robot's program: system events still arrive, and a loser waits for the results. */
  void linger() {
    queue.dropOrdinary();
    do {
      try {
        queue.process();
      } catch (DeathException | WinException | AbortedException | DisabledException e) {
        // A handler tried to act.
      }
      if (news.is(Layout.HALTED)) {
        return;
      }
      orders.handOver();
      if (news.status.getRoundNum() + 1 < briefing.rounds) {
        return;
      }
      sleep(queue.isEmpty() && !news.is(Layout.WINNER) ? Layout.NEXT_EVENT : Layout.NEXT_TURN);
      news.readEvents(true);
      queue.conditions().clear();
    } while (!news.is(Layout.HALTED | Layout.WINNER));
  }

  /** Sends the round's last answer. */
  void endRound(int next) {
    writeAnswer(next);
    mailbox.send();
  }

  private void sleep(int next) {
    writeAnswer(next);
    mailbox.sendAndReceive();
    wake();
  }

  private void writeAnswer(int next) {
    if (Caught.endTurn()) {
      orders.remark(Layout.TIED_TO_JAVA);
    }
    orders.writeReply(next);
    handlers.exceptions.writeTo(mailbox);
    console.writeTo(mailbox);
    easel.writeTo(mailbox);
    Incidents.writeTo(mailbox);
  }

  private void wake() {
    orders.startTurn();
    news.readStatus();
    queue.setTime(news.status.getTime());
    console.setWanted(news.is(Layout.CONSOLE));
    easel.setWatched(news.is(Layout.PAINTING));
    Meter.beginTurn(news.totalTurns);
  }
}
