package robocode.robotinterfaces;

/** A robot that paints while it is watched. */
public interface IPaintRobot extends IBasicRobot {

  /** What handles these events, or null. */
  IPaintEvents getPaintEventListener();
}
