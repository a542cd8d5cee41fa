package robocode;

import java.io.Serializable;

/** A message from a teammate. It goes to {@link TeamRobot#onMessageReceived}. */
public final class MessageEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String sender;
  private final Serializable message;

  /** Creates the event from the sender's name and the message. */
  public MessageEvent(String sender, Serializable message) {
    this.sender = sender;
    this.message = message;
  }

  /** The name of the sender. */
  public String getSender() {
    return sender;
  }

  /** A copy of the object that was sent. Test its class with {@code instanceof}. */
  public Serializable getMessage() {
    return message;
  }
}
