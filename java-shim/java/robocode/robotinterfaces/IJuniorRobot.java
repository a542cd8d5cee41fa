package robocode.robotinterfaces;

/** A robot that is given an {@link robocode.robotinterfaces.peer.IJuniorRobotPeer}. */
public interface IJuniorRobot extends IBasicRobot {}
