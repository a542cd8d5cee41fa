package robocode.robotinterfaces.peer;

/** What a {@link robocode.JuniorRobot} can do beyond the basics. */
public interface IJuniorRobotPeer extends IBasicRobotPeer {

  /** Drives along a curve, so that the drive and the turn end together. */
  void turnAndMove(double distance, double radians);
}
