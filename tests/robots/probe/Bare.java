package probe;

import java.io.PrintStream;
import robocode.CustomEvent;
import robocode.SkippedTurnEvent;
import robocode.robotinterfaces.IAdvancedEvents;
import robocode.robotinterfaces.IAdvancedRobot;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.peer.IAdvancedRobotPeer;
import robocode.robotinterfaces.peer.IBasicRobotPeer;

/** Has no robot superclass: it drives its peer, and listens through the interfaces. */
public class Bare implements IAdvancedRobot, Runnable, IAdvancedEvents {
  private IAdvancedRobotPeer peer;
  private PrintStream out;

  @Override
  public void run() {
    while (true) {
      peer.setMove(Dice.within(200));
      peer.setTurnBody(Dice.within(2));
      peer.turnGun(Dice.within(7));
      if (peer.getOthers() > 0) {
        Log.say(out, peer.getTime(), peer.fire(3), peer.getBodyHeading());
      }
    }
  }

  @Override
  public void setPeer(IBasicRobotPeer peer) {
    this.peer = (IAdvancedRobotPeer) peer;
  }

  @Override
  public void setOut(PrintStream out) {
    this.out = out;
  }

  @Override
  public Runnable getRobotRunnable() {
    return this;
  }

  @Override
  public IBasicEvents getBasicEventListener() {
    return null;
  }

  @Override
  public IAdvancedEvents getAdvancedEventListener() {
    return this;
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent e) {
    Log.say(out, peer.getTime(), e);
  }

  @Override
  public void onCustomEvent(CustomEvent e) {
    Log.say(out, peer.getTime(), e);
  }
}
