package robocode.robotinterfaces;

import robocode.RoundEndedEvent;

/** The basic event handlers, with those for the ends of a round and of the battle. */
public interface IBasicEvents3 extends IBasicEvents2 {

  /** Called when a round is decided. */
  void onRoundEnded(RoundEndedEvent event);
}
