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

/**
 * The base of all robot classes, which holds the console and the link to the game. Extend {@link
 * Robot}, {@link AdvancedRobot} or {@link JuniorRobot}, not this class.
 */
public abstract class _RobotBase implements IBasicRobot, Runnable {

  /**
   * The robot's console, as is {@code System.out}. See it with {@code tankard battle --console}, or
   * in the viewer. It is null until the robot's constructor has returned.
   */
  public PrintStream out;

  IBasicRobotPeer peer;

  _RobotBase() {}

  /** Does nothing. It is final so that no robot's code runs on the finalizer thread. */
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

  /** The robot's name, energy, position and rough heading, or null before the round starts. */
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
