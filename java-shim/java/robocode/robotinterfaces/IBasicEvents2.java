package robocode.robotinterfaces;

import robocode.BattleEndedEvent;

/** The basic events, and the end of the battle. */
public interface IBasicEvents2 extends IBasicEvents {

  /** The battle is over. */
  void onBattleEnded(BattleEndedEvent event);
}
