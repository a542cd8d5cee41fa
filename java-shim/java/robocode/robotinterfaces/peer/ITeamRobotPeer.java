package robocode.robotinterfaces.peer;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import robocode.MessageEvent;

/** The calls of a {@link robocode.TeamRobot}, beyond those of an advanced robot. */
public interface ITeamRobotPeer extends IAdvancedRobotPeer {
  /** The same as {@link robocode.TeamRobot#getTeammates}. */
  String[] getTeammates();

  /** The same as {@link robocode.TeamRobot#isTeammate}. */
  boolean isTeammate(String name);

  /** The same as {@link robocode.TeamRobot#broadcastMessage}. */
  void broadcastMessage(Serializable message) throws IOException;

  /** The same as {@link robocode.TeamRobot#sendMessage}. */
  void sendMessage(String name, Serializable message) throws IOException;

  /** The same as {@link robocode.TeamRobot#getMessageEvents}. */
  List<MessageEvent> getMessageEvents();
}
