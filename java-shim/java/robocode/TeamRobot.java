package robocode;

import java.io.IOException;
import java.io.Serializable;
import java.util.Vector;
import robocode.robotinterfaces.ITeamEvents;
import robocode.robotinterfaces.ITeamRobot;

/** An advanced robot that can exchange messages with its team. */
public class TeamRobot extends AdvancedRobot implements ITeamRobot, ITeamEvents {
  public TeamRobot() {}

  @Override
  public final ITeamEvents getTeamEventListener() {
    return this;
  }

  /** The names of the other members, or null if the robot is in no team. */
  public String[] getTeammates() {
    return teamPeer().getTeammates();
  }

  /** Whether the named robot is another member of this team. */
  public boolean isTeammate(String name) {
    return teamPeer().isTeammate(name);
  }

  /** Sends a copy of the message to every other member. */
  public void broadcastMessage(Serializable message) throws IOException {
    teamPeer().broadcastMessage(message);
  }

  /** Sends a copy of the message to the named member. */
  public void sendMessage(String name, Serializable message) throws IOException {
    teamPeer().sendMessage(name, message);
  }

  /** The messages that wait to be handled. */
  public Vector<MessageEvent> getMessageEvents() {
    return new Vector<>(teamPeer().getMessageEvents());
  }

  @Override
  public void onMessageReceived(MessageEvent event) {}
}
