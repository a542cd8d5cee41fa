package robocode;

import java.io.Serializable;

/** A teammate has sent a message. */
public final class MessageEvent extends Event {
  private static final long serialVersionUID = 1L;

  private final String sender;
  private final Serializable message;

  public MessageEvent(String sender, Serializable message) {
    this.sender = sender;
    this.message = message;
  }

  /** The name of the sender. */
  public String getSender() {
    return sender;
  }

  /** A copy of what was sent. */
  public Serializable getMessage() {
    return message;
  }
}
