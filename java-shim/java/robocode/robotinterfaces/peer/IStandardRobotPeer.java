package robocode.robotinterfaces.peer;

/** The calls of a {@link robocode.Robot}, beyond the basic ones. */
public interface IStandardRobotPeer extends IBasicRobotPeer {
  /** Stops and blocks for one turn, as {@link robocode.Robot#stop(boolean)} does. */
  void stop(boolean overwrite);

  /** Restores the driving and turning that {@link #stop} saved, and blocks for one turn. */
  void resume();

  /** Turns the radar clockwise. Blocks until that is done. */
  void turnRadar(double radians);

  /** Sets whether the gun keeps its heading while the body turns. */
  void setAdjustGunForBodyTurn(boolean independent);

  /** Sets whether the radar keeps its heading while the body turns. */
  void setAdjustRadarForBodyTurn(boolean independent);

  /** Sets whether the radar keeps its heading while the gun turns. */
  void setAdjustRadarForGunTurn(boolean independent);
}
