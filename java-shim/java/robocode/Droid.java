package robocode;

/** Marks a team robot that trades its radar for 20 more energy. */
public interface Droid {}
