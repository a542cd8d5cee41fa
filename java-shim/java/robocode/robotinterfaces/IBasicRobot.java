package robocode.robotinterfaces;

import java.io.PrintStream;
import robocode.robotinterfaces.peer.IBasicRobotPeer;

/**
 * The least that a class needs in order to be a robot. The game calls these methods. Most robots
 * extend {@link robocode.Robot} or {@link robocode.AdvancedRobot}, which implement them.
 */
public interface IBasicRobot {

  /** The robot's main program, which the game runs once a round, or null if it has none. */
  Runnable getRobotRunnable();

  /** The object to which the game sends the basic events, or null to ignore them. */
  IBasicEvents getBasicEventListener();

  /** Called by the game before the robot runs, with the peer: the object through which it acts. */
  void setPeer(IBasicRobotPeer peer);

  /** Called by the game before the robot runs, with its console. */
  void setOut(PrintStream out);
}
