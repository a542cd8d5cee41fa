package robocode;

import java.io.IOException;
import java.io.Serializable;
import java.util.Vector;
import robocode.robotinterfaces.ITeamEvents;
import robocode.robotinterfaces.ITeamRobot;

/**
 * An {@link AdvancedRobot} that knows its teammates and can send them messages.
 *
 * <pre>{@code
 * import java.io.IOException;
 * import robocode.*;
 *
 * public class Scout extends TeamRobot {
 *   public void run() {
 *     turnRadarRight(Double.POSITIVE_INFINITY);
 *   }
 *
 *   public void onScannedRobot(ScannedRobotEvent other) {
 *     if (!isTeammate(other.getName())) {
 *       try {
 *         broadcastMessage(other.getName());
 *       } catch (IOException e) {
 *         out.println(e);
 *       }
 *     }
 *   }
 *
 *   public void onMessageReceived(MessageEvent event) {
 *     out.println(event.getSender() + " sees " + event.getMessage());
 *   }
 * }
 * }</pre>
 *
 * <p>A team's first member is its leader. The leader starts with 100 more energy, and its death
 * costs each teammate 30. Bullets and collisions hurt teammates too.
 */
public class TeamRobot extends AdvancedRobot implements ITeamRobot, ITeamEvents {
  /** Creates the robot. Its methods work only once the round starts, so set up in {@link #run}. */
  public TeamRobot() {}

  @Override
  public final ITeamEvents getTeamEventListener() {
    return this;
  }

  /** The names of the team's other members, dead or alive, or null if the robot is in no team. */
  public String[] getTeammates() {
    return teamPeer().getTeammates();
  }

  /** Whether the name, as an event gives it, is that of a teammate or of this robot itself. */
  public boolean isTeammate(String name) {
    return teamPeer().isTeammate(name);
  }

  /**
   * Sends a copy of the message to every living teammate, whose {@link #onMessageReceived} gets it
   * in the next turn. Does not block.
   *
   * @throws IOException if the message cannot be serialized, or takes more than 32,768 bytes
   */
  public void broadcastMessage(Serializable message) throws IOException {
    teamPeer().broadcastMessage(message);
  }

  /**
   * Sends a copy of the message to the living members whose names start with {@code name}. Their
   * {@link #onMessageReceived} gets it in the next turn. Does not block.
   *
   * @throws IOException if the message cannot be serialized, or takes more than 32,768 bytes
   */
  public void sendMessage(String name, Serializable message) throws IOException {
    teamPeer().sendMessage(name, message);
  }

  /** The messages from teammates, among {@link #getAllEvents}. */
  public Vector<MessageEvent> getMessageEvents() {
    return new Vector<>(teamPeer().getMessageEvents());
  }

  @Override
  public void onMessageReceived(MessageEvent event) {}
}
