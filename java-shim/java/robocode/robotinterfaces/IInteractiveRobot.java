package robocode.robotinterfaces;

/** A robot that takes input from keyboard and mouse. */
public interface IInteractiveRobot extends IBasicRobot {

  /** The object to which the game sends key and mouse events, or null to ignore them. */
  IInteractiveEvents getInteractiveEventListener();
}
