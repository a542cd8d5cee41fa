package robocode.robotinterfaces;

/** A robot that is given an {@link robocode.robotinterfaces.peer.ITeamRobotPeer}. */
public interface ITeamRobot extends IAdvancedRobot {

  /** The object to which the game sends teammates' messages, or null to ignore them. */
  ITeamEvents getTeamEventListener();
}
