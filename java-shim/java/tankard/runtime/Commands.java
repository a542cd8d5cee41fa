package tankard.runtime;

import java.util.ArrayList;
import java.util.List;
import robocode.Rules;
import tankard.runtime.Layout.Reply;

/** The commands that a robot builds up during its turn, and the reply that is made of them. */
final class Commands {
  private record Shot(int id, double power, double assistedHeading) {}

  private record TeamMessage(String recipient, byte[] body) {}

  /** The limit on one turn's team messages, which keeps them well within the mailbox. */
  private static final int MAX_TEAM_MESSAGE_BYTES = 8 << 20;

  private static final int[] DEFAULT_COLORS = {
    DefaultColors.BODY,
    DefaultColors.GUN,
    DefaultColors.RADAR,
    DefaultColors.BULLET,
    DefaultColors.SCAN
  };

  double distance;
  double bodyTurn;
  double gunTurn;
  double radarTurn;
  double maxVelocity;
  double maxTurnRate;

  /**
   * Whether the robot has set the radar's independence from the body. Until it does, that follows
   * the radar's independence from the gun.
   */
  boolean radarForBodyChosen;

  private final Mailbox mailbox;
  private final List<Shot> shots = new ArrayList<>();
  private final List<TeamMessage> messages = new ArrayList<>();
  private final int[] colors = DEFAULT_COLORS.clone();
  private boolean colorsChanged;
  private int messageBytes;
  private long commandFlags;
  private long committedFlags;
  private long replyFlags;

  Commands(Mailbox mailbox) {
    this.mailbox = mailbox;
  }

  void startRound() {
    maxVelocity = Rules.MAX_VELOCITY;
    maxTurnRate = Rules.MAX_TURN_RATE_RADIANS;
    radarForBodyChosen = false;
    commandFlags = 0;
  }

  /** Takes what is left of the commands from the engine's {@code Turn} record. */
  void startTurn() {
    distance = mailbox.getDouble(Layout.Turn.DISTANCE);
    bodyTurn = mailbox.getDouble(Layout.Turn.BODY_TURN);
    gunTurn = mailbox.getDouble(Layout.Turn.GUN_TURN);
    radarTurn = mailbox.getDouble(Layout.Turn.RADAR_TURN);
    commandFlags &= ~Layout.SCAN;
    committedFlags = 0;
    replyFlags = 0;
    shots.clear();
    messages.clear();
    messageBytes = 0;
  }

  boolean is(long flag) {
    return (commandFlags & flag) != 0;
  }

  void set(long flag, boolean on) {
    commandFlags = on ? commandFlags | flag : commandFlags & ~flag;
  }

  void limitVelocity(double limit) {
    maxVelocity = Math.min(Math.abs(limit), Rules.MAX_VELOCITY);
  }

  void limitTurnRate(double limit) {
    maxTurnRate = Math.min(Math.abs(limit), Rules.MAX_TURN_RATE_RADIANS);
  }

  /** Colours a part, which is named by its field in the {@code Colors} record. */
  void setColor(int field, java.awt.Color color) {
    int part = (field - Layout.Colors.BODY) / Long.BYTES;
    int rgb = color == null ? DEFAULT_COLORS[part] : color.getRGB();
    colorsChanged |= colors[part] != rgb;
    colors[part] = rgb;
  }

  void addShot(int id, double power, double assistedHeading) {
    shots.add(new Shot(id, power, assistedHeading));
  }

  /** Adds a message to this turn's reply, or returns false if there is no room for it. */
  boolean addTeamMessage(String recipient, byte[] body) {
    long size = 32 + body.length + (recipient == null ? 0 : 3L * recipient.length());
    if (messageBytes + size > MAX_TEAM_MESSAGE_BYTES) {
      return false;
    }
    messageBytes += (int) size;
    return messages.add(new TeamMessage(recipient, body));
  }

  /** Sets a flag, such as {@code FINISHED}, in this turn's reply. */
  void addReplyFlag(long flag) {
    replyFlags |= flag;
  }

  /** Gives up all energy, which also stops the body in commands that were already committed. */
  void drain() {
    addReplyFlag(Layout.DRAINED);
    mailbox.putDouble(Reply.DISTANCE, 0);
    mailbox.putDouble(Reply.BODY_TURN, 0);
  }

  /** Copies the commands into the reply, so that later changes do not reach the engine. */
  void commit() {
    committedFlags = commandFlags | Layout.HAS_COMMANDS;
    mailbox.putDouble(Reply.DISTANCE, distance);
    mailbox.putDouble(Reply.BODY_TURN, bodyTurn);
    mailbox.putDouble(Reply.GUN_TURN, gunTurn);
    mailbox.putDouble(Reply.RADAR_TURN, radarTurn);
    mailbox.putDouble(Reply.MAX_VELOCITY, maxVelocity);
    mailbox.putDouble(Reply.MAX_TURN_RATE, maxTurnRate);
  }

  /** Starts the answer. As in classic, shots and messages count even after {@link #commit}. */
  void writeReply(int next) {
    mailbox.rewind();
    mailbox.add(Reply.TAG, Reply.BYTES);
    mailbox.putLong(Reply.FLAGS, committedFlags | replyFlags);
    mailbox.putLong(Reply.NEXT, next);
    if (colorsChanged || !shots.isEmpty() || !messages.isEmpty()) {
      writeExtras();
    }
  }

  private void writeExtras() {
    for (Shot shot : shots) {
      int at = mailbox.add(Layout.Shot.TAG, Layout.Shot.BYTES);
      mailbox.putLong(at + Layout.Shot.ID, shot.id);
      mailbox.putDouble(at + Layout.Shot.POWER, shot.power);
      mailbox.putDouble(at + Layout.Shot.ASSISTED_HEADING, shot.assistedHeading);
    }
    for (TeamMessage message : messages) {
      if (message.recipient != null) {
        mailbox.addLabel(message.recipient);
      }
      mailbox.add(Layout.TeamMessage.TAG, Layout.TeamMessage.BYTES, message.body);
    }
    if (colorsChanged) {
      colorsChanged = false;
      int at = mailbox.add(Layout.Colors.TAG, Layout.Colors.BYTES) + Layout.Colors.BODY;
      for (int part = 0; part < colors.length; part++) {
        mailbox.putLong(at + part * Long.BYTES, colors[part]);
      }
    }
  }
}
