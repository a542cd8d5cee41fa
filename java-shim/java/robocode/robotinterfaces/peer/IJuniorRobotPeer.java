package robocode.robotinterfaces.peer;

/** The calls of a {@link robocode.JuniorRobot}, beyond the basic ones. */
public interface IJuniorRobotPeer extends IBasicRobotPeer {

  /**
   * Drives this many pixels while turning clockwise, so that both end together. Blocks till then.
   */
  void turnAndMove(double distance, double radians);
}
