package probe;

import robocode.Droid;

/** A {@link Fuzz} without a radar. */
public class DroidFuzz extends Fuzz implements Droid {}
