package robocode.robotinterfaces;

import java.io.PrintStream;
import robocode.robotinterfaces.peer.IBasicRobotPeer;

/** The least that a class needs in order to be a robot. */
public interface IBasicRobot {

  /** The main program, or null if the robot only handles events. */
  Runnable getRobotRunnable();

  /** What handles the basic events, or null. */
  IBasicEvents getBasicEventListener();

  /** Hands the robot the peer through which it acts, before it runs. */
  void setPeer(IBasicRobotPeer peer);

  /** Hands the robot its console, before it runs. */
  void setOut(PrintStream out);
}
