package robocode.robotinterfaces;

/** A robot that is given an {@link robocode.robotinterfaces.peer.IAdvancedRobotPeer}. */
public interface IAdvancedRobot extends IBasicRobot {

  /** The object to which the game sends custom events and skipped turns, or null to ignore them. */
  IAdvancedEvents getAdvancedEventListener();
}
