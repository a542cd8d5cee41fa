package robocode.robotinterfaces;

import robocode.BattleEndedEvent;

/** The basic event handlers, with one for the end of the battle. */
public interface IBasicEvents2 extends IBasicEvents {

  /** Called when the battle's last round is decided, with this robot's results. */
  void onBattleEnded(BattleEndedEvent event);
}
