package probe;

import robocode.BorderSentry;

/** A {@link Fuzz} that is kept to the border. */
public class SentryFuzz extends Fuzz implements BorderSentry {}
