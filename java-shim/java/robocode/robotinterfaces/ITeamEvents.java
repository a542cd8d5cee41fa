package robocode.robotinterfaces;

import robocode.MessageEvent;

/** The events that only team robots get. */
public interface ITeamEvents {

  /** A teammate has sent a message. */
  void onMessageReceived(MessageEvent event);
}
