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

/** One robot's side of one battle: it ends each turn, waits for the engine, and starts the next. */
final class Turns {
  private static final int MAX_CALLS = 10_000;
  private static final int MAX_REFUSALS = 1000;

  final Briefing briefing;
  final RobotClass robotClass;
  final Console console = new Console();
  final LazyCanvas canvas = new LazyCanvas();
  final Handlers handlers = new Handlers(console, canvas);
  final EventQueue queue = new EventQueue(handlers, console);
  final Commands commands;
  final TurnReader reader;
  final DataFiles files;

  /** The condition that {@code waitFor} is waiting for, or null. */
  Condition awaited;

  /** The energy that this turn's shot will cost, which the getters show at once. */
  double firedEnergy;

  /** The heat that this turn's shot will add, which the getters show at once. */
  double firedHeat;

  private final Mailbox mailbox;
  private Round round;
  private Thread thread;
  private int getCalls;
  private int setCalls;
  private boolean callLimitTripped;

  /** How often in this round the robot has tried to act while dead or halted. */
  private int refusals;

  Turns(Mailbox mailbox, Briefing briefing, RobotClass robotClass, File dataFolder) {
    this.mailbox = mailbox;
    this.briefing = briefing;
    this.robotClass = robotClass;
    commands = new Commands(mailbox);
    reader = new TurnReader(mailbox, briefing, robotClass, queue, console);
    files = new DataFiles(dataFolder, briefing, robotClass, console);
  }

  void startRound(Round round) {
    this.round = round;
    thread = Thread.currentThread();
    refusals = 0;
    getCalls = 0;
    setCalls = 0;
    commands.startRound();
    queue.startRound();
    reader.flying.clear();
    wake();
    queue.add(EventKind.STATUS, new StatusEvent(reader.status));
  }

  boolean isInLane() {
    return mailbox.isInLane;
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
    if (Thread.currentThread() != thread) {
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
      commands.set(Layout.SCAN, true);
    }
    if (refusals == 0) {
      commands.commit();
    }
    if (reader.is(Layout.DEAD | Layout.HALTED)) {
      throw refusal();
    }
    sleep(waitingFor != Layout.NEXT_TURN && canSleepThroughTurns() ? waitingFor : Layout.NEXT_TURN);
    firedEnergy = 0;
    firedHeat = 0;
    queue.add(EventKind.STATUS, new StatusEvent(reader.status));
    if (robotClass.paints && canvas.isWatched()) {
      queue.add(EventKind.PAINT, new PaintEvent());
    }
    reader.readEvents(false);
    queue.process();
  }

  private boolean canSleepThroughTurns() {
    boolean listens = robotClass.readsStatus || robotClass.paints || robotClass.takesInput;
    return !listens && awaited == null && queue.isIdle() && !Threads.any();
  }

  /** Returns the error that ends the code of a robot that may no longer act. */
  private Error refusal() {
    commands.addReplyFlag(Layout.FINISHED);
    if (++refusals > MAX_REFUSALS) {
      round.parkForever();
    }
    if (reader.is(Layout.DEAD)) {
      return new DeathException();
    }
    return reader.is(Layout.WINNER) ? new WinException() : new AbortedException();
  }

  /**
   * Plays on after the robot's code has ended. System events are still handled, and in the last
   * round a loser waits for the battle's results.
   */
  void awaitRoundEnd() {
    queue.dropOrdinary();
    do {
      try {
        queue.process();
      } catch (DeathException | WinException | AbortedException | DisabledException e) {
        // A handler tried to act.
      }
      if (reader.is(Layout.HALTED)) {
        return;
      }
      commands.commit();
      if (reader.status.getRoundNum() + 1 < briefing.rounds) {
        return;
      }
      sleep(queue.isEmpty() && !reader.is(Layout.WINNER) ? Layout.NEXT_EVENT : Layout.NEXT_TURN);
      reader.readEvents(true);
      queue.conditions().clear();
    } while (!reader.is(Layout.HALTED | Layout.WINNER));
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
      commands.addReplyFlag(Layout.TIED_TO_JAVA);
    }
    commands.writeReply(next);
    handlers.exceptions.writeTo(mailbox);
    console.writeTo(mailbox);
    canvas.writeTo(mailbox);
    Incidents.writeTo(mailbox);
  }

  private void wake() {
    commands.startTurn();
    reader.readStatus();
    queue.setTime(reader.status.getTime());
    console.setWanted(reader.is(Layout.CONSOLE));
    canvas.setWatched(reader.is(Layout.PAINTING));
    Meter.beginTurn(reader.totalTurns);
  }
}
