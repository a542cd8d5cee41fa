package robocode;

import java.io.PrintStream;
import robocode.exception.RobotException;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.peer.IAdvancedRobotPeer;
import robocode.robotinterfaces.peer.IBasicRobotPeer;
import robocode.robotinterfaces.peer.IJuniorRobotPeer;
import robocode.robotinterfaces.peer.IStandardRobotPeer;
import robocode.robotinterfaces.peer.ITeamRobotPeer;
import robocode.util.Utils;

/** What every robot class shares: its console, and the peer through which it acts. */
public abstract class _RobotBase implements IBasicRobot, Runnable {

  /** The robot's console. */
  public PrintStream out;

  IBasicRobotPeer peer;

  _RobotBase() {}

  /** Final and empty, so that no robot's code runs on the finalizer thread. */
  @Override
  @SuppressWarnings({"deprecation", "removal"})
  protected final void finalize() throws Throwable {}

  @Override
  public final void setOut(PrintStream out) {
    this.out = out;
  }

  @Override
  public final void setPeer(IBasicRobotPeer peer) {
    this.peer = peer;
  }

  @Override
  public String toString() {
    if (peer == null) {
      return null;
    }
    return peer.getName()
        + " ("
        + (int) peer.getEnergy()
        + ") X"
        + (int) peer.getX()
        + " Y"
        + (int) peer.getY()
        + " ~"
        + Utils.angleToApproximateDirection(peer.getBodyHeading());
  }

  final IBasicRobotPeer basicPeer() {
    if (peer == null) {
      throw notInBattle();
    }
    return peer;
  }

  final IStandardRobotPeer standardPeer() {
    if (peer == null) {
      throw notInBattle();
    }
    return (IStandardRobotPeer) peer;
  }

  final IAdvancedRobotPeer advancedPeer() {
    if (peer == null) {
      throw notInBattle();
    }
    return (IAdvancedRobotPeer) peer;
  }

  final ITeamRobotPeer teamPeer() {
    if (peer == null) {
      throw notInBattle();
    }
    return (ITeamRobotPeer) peer;
  }

  final IJuniorRobotPeer juniorPeer() {
    if (peer == null) {
      throw notInBattle();
    }
    return (IJuniorRobotPeer) peer;
  }

  private static RobotException notInBattle() {
    // Frame 0 is this method, and frame 1 the peer's getter.
    String method = new Throwable().getStackTrace()[2].getMethodName();
    return new RobotException(
        "You cannot call the "
            + method
            + "() method before your run() method is called, or you are using a Robot object that"
            + " the game doesn't know about.");
  }
}
