package robocode.robotinterfaces;

/** A robot whose peer is an {@code IAdvancedRobotPeer}. */
public interface IAdvancedRobot extends IBasicRobot {

  /** What handles these events, or null. */
  IAdvancedEvents getAdvancedEventListener();
}
