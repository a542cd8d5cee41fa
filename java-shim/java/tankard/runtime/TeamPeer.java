package tankard.runtime;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import robocode.MessageEvent;
import robocode.robotinterfaces.peer.ITeamRobotPeer;

/** The peer of a team robot. It adds teammates and messages. */
final class TeamPeer extends AdvancedPeer implements ITeamRobotPeer {
  TeamPeer(Turns turns) {
    super(turns);
  }

  @Override
  public String[] getTeammates() {
    turns.countGet();
    return turns.briefing.teammates();
  }

  @Override
  public boolean isTeammate(String name) {
    String[] teammates = getTeammates();
    return turns.briefing.ownName().equals(name)
        || teammates != null && Arrays.asList(teammates).contains(name);
  }

  @Override
  public void broadcastMessage(Serializable message) throws IOException {
    sendMessage(null, message);
  }

  @Override
  public void sendMessage(String recipient, Serializable message) throws IOException {
    turns.countSet();
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try (ObjectOutputStream stream = new ObjectOutputStream(body)) {
      stream.writeObject(message);
      stream.flush();
      if (body.size() > Limits.MAX_MESSAGE_BYTES) {
        throw new IOException("Message too big. " + body.size() + ">" + Limits.MAX_MESSAGE_BYTES);
      }
      // Classic asks for the sender's name here, which counts as a call.
      turns.countGet();
      if (!commands.addTeamMessage(recipient, body.toByteArray())) {
        throw new IOException("Too many messages in one turn");
      }
    } catch (IOException e) {
      turns.console.printTrace(e);
      throw e;
    }
  }

  @Override
  public List<MessageEvent> getMessageEvents() {
    return waiting(MessageEvent.class);
  }
}
