package robocode.robotinterfaces;

/** A robot that takes input from keyboard and mouse. */
public interface IInteractiveRobot extends IBasicRobot {

  /** What handles these events, or null. */
  IInteractiveEvents getInteractiveEventListener();
}
