package robocode.robotinterfaces;

import robocode.MessageEvent;

/** The handler of the event that only team robots get. */
public interface ITeamEvents {

  /** Called for each message that a teammate sent to this robot in the last turn. */
  void onMessageReceived(MessageEvent event);
}
