package robocode.robotinterfaces;

import robocode.CustomEvent;
import robocode.SkippedTurnEvent;

/** The events that only advanced robots get. */
public interface IAdvancedEvents {

  /** The robot has missed a turn. Tankard waits for robots, so it never sends this. */
  void onSkippedTurn(SkippedTurnEvent event);

  /** A condition that the robot added holds. */
  void onCustomEvent(CustomEvent event);
}
