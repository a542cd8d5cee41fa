package robocode;

/** Marks a robot that guards the border of the field and takes no part in the ranking. */
public interface BorderSentry {}
