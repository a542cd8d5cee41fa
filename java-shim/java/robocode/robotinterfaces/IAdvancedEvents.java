package robocode.robotinterfaces;

import robocode.CustomEvent;
import robocode.SkippedTurnEvent;

/** The handlers of the events that only advanced robots get. */
public interface IAdvancedEvents {

  /**
   * Called for each turn that the robot missed by thinking for too long. That happens only with
   * {@code --timing classic}.
   */
  void onSkippedTurn(SkippedTurnEvent event);

  /**
   * Called in each turn for each condition that holds, of those given to {@link
   * robocode.AdvancedRobot#addCustomEvent}.
   */
  void onCustomEvent(CustomEvent event);
}
