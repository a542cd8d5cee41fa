package robocode.robotinterfaces;

/** A robot whose peer is an {@code ITeamRobotPeer}. */
public interface ITeamRobot extends IAdvancedRobot {

  /** What handles these events, or null. */
  ITeamEvents getTeamEventListener();
}
