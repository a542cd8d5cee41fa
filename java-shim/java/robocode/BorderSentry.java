package robocode;

/**
 * The mark of a robot that guards the border of the field. A sentry has 400 more energy and scores
 * nothing. It cannot leave the strip along the walls, and its bullets do damage only there.
 *
 * @see Robot#getSentryBorderSize
 */
public interface BorderSentry {}
