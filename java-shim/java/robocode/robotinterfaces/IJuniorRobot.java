package robocode.robotinterfaces;

/** A robot whose peer is an {@code IJuniorRobotPeer}. */
public interface IJuniorRobot extends IBasicRobot {}
