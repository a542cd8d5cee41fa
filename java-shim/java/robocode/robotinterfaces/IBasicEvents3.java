package robocode.robotinterfaces;

import robocode.RoundEndedEvent;

/** The basic events, and the ends of battle and round. */
public interface IBasicEvents3 extends IBasicEvents2 {

  /** The round is over. */
  void onRoundEnded(RoundEndedEvent event);
}
