package robocode.robotinterfaces;

/** A robot that paints while it is watched. */
public interface IPaintRobot extends IBasicRobot {

  /** The object that the game asks to paint, or null to paint nothing. */
  IPaintEvents getPaintEventListener();
}
