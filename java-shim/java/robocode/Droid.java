package robocode;

/**
 * The mark of a robot that has no radar, and starts with 20 more energy. It scans nothing, so it
 * suits a {@link TeamRobot} whose teammates tell it where to aim.
 */
public interface Droid {}
