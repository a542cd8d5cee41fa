package probe;

/** Returns from run at once, and so only reports what happens to it. */
public class Idle extends Witness {}
