package tankard.runtime;

import robocode.BattleEndedEvent;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.CustomEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.MessageEvent;
import robocode.PaintEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;
import robocode.StatusEvent;
import robocode.WinEvent;
import robocode.robotinterfaces.IAdvancedEvents;
import robocode.robotinterfaces.IAdvancedRobot;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.IBasicEvents2;
import robocode.robotinterfaces.IBasicEvents3;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.IInteractiveRobot;
import robocode.robotinterfaces.IPaintEvents;
import robocode.robotinterfaces.IPaintRobot;
import robocode.robotinterfaces.ITeamEvents;
import robocode.robotinterfaces.ITeamRobot;
import tankard.hooks.Caught;
import tankard.hooks.Meter;

/** The dispatcher that passes each event to the robot's method for it. */
final class Handlers {
  final HandlerExceptions exceptions = new HandlerExceptions();
  IBasicRobot robot;

  private final Console console;
  private final LazyCanvas canvas;

  Handlers(Console console, LazyCanvas canvas) {
    this.console = console;
    this.canvas = canvas;
  }

  /**
   * Calls the event's handler. An exception ends only that handler; an error disables the robot.
   */
  void deliver(Event event) {
    try {
      if (event instanceof StatusEvent
          || event instanceof ScannedRobotEvent
          || !deliverSpecial(event)) {
        IBasicEvents listener = robot.getBasicEventListener();
        if (listener != null) {
          deliverBasic(event, listener);
        }
      }
    } catch (Exception e) {
      Caught.see(e);
      // onPaint runs only while someone watches, so its exceptions must not reach the results.
      if (!(event instanceof PaintEvent)) {
        exceptions.add(e);
      }
      console.println(
          "SYSTEM: " + e.getClass().getName() + " occurred on " + event.getClass().getName());
      console.printTrace(e);
    }
  }

  private static void deliverBasic(Event event, IBasicEvents listener) {
    if (event instanceof StatusEvent status) {
      listener.onStatus(status);
    } else if (event instanceof ScannedRobotEvent scan) {
      listener.onScannedRobot(scan);
    } else if (event instanceof BulletMissedEvent miss) {
      listener.onBulletMissed(miss);
    } else if (event instanceof BulletHitEvent hit) {
      listener.onBulletHit(hit);
    } else if (event instanceof HitByBulletEvent hit) {
      listener.onHitByBullet(hit);
    } else if (event instanceof BulletHitBulletEvent hit) {
      listener.onBulletHitBullet(hit);
    } else if (event instanceof HitWallEvent hit) {
      listener.onHitWall(hit);
    } else if (event instanceof HitRobotEvent hit) {
      listener.onHitRobot(hit);
    } else if (event instanceof RobotDeathEvent death) {
      listener.onRobotDeath(death);
    } else if (event instanceof DeathEvent death) {
      listener.onDeath(death);
    } else if (event instanceof WinEvent win) {
      listener.onWin(win);
    } else if (event instanceof RoundEndedEvent end && listener instanceof IBasicEvents3 newer) {
      newer.onRoundEnded(end);
    } else if (event instanceof BattleEndedEvent end && listener instanceof IBasicEvents2 newer) {
      newer.onBattleEnded(end);
    }
  }

  /** Delivers an event that has a listener of its own, or returns false for a basic event. */
  private boolean deliverSpecial(Event event) {
    if (event instanceof CustomEvent || event instanceof SkippedTurnEvent) {
      IAdvancedEvents listener =
          robot instanceof IAdvancedRobot advanced ? advanced.getAdvancedEventListener() : null;
      if (listener != null && event instanceof CustomEvent custom) {
        listener.onCustomEvent(custom);
      } else if (listener != null) {
        listener.onSkippedTurn((SkippedTurnEvent) event);
      }
    } else if (event instanceof MessageEvent message) {
      ITeamEvents listener = ((ITeamRobot) robot).getTeamEventListener();
      if (listener != null) {
        listener.onMessageReceived(message);
      }
    } else if (event instanceof PaintEvent) {
      paint();
    } else if (event instanceof robocode.KeyEvent || event instanceof robocode.MouseEvent) {
      Inputs.deliver(event, ((IInteractiveRobot) robot).getInteractiveEventListener());
    } else {
      return false;
    }
    return true;
  }

  private void paint() {
    Meter.pause();
    try {
      IPaintEvents listener = ((IPaintRobot) robot).getPaintEventListener();
      if (listener != null) {
        listener.onPaint(canvas.graphics());
      }
    } finally {
      Meter.resume();
    }
  }
}
