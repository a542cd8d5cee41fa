package robocode.robotinterfaces.peer;

/** What a {@link robocode.Robot} can do beyond the basics. */
public interface IStandardRobotPeer extends IBasicRobotPeer {
  void stop(boolean overwrite);

  void resume();

  void turnRadar(double radians);

  void setAdjustGunForBodyTurn(boolean independent);

  void setAdjustRadarForBodyTurn(boolean independent);

  void setAdjustRadarForGunTurn(boolean independent);
}
