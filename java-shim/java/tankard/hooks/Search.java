package tankard.hooks;

/**
 * The hooks that replace {@code indexOf} and {@code lastIndexOf}. While searches go far through
 * their texts, they are handed to Rust, which tries many places at once.
 */
public final class Search {
  /** The number of characters below which crossing into Rust costs more than it saves. */
  private static final int FAR = 500;

  /** A running mean of how far searches have gone. It decides who searches, never what is found. */
  private static int reach;

  /** Whether {@link #find} is there and works on this Java. If not, the JDK does every search. */
  private static boolean isEnabled;

  private Search() {}

  /** Tries each kind of text, and turns the speed-up on if all are right. Rust calls this once. */
  private static void enableIfCorrect() {
    boolean isCorrect = true;
    for (String text : new String[] {"abcbc", "\u20acbcbc"}) {
      isCorrect &= find(text, 0, 5, "bc", false) == 1;
      isCorrect &= find(new StringBuilder(text), 0, 5, "bc", true) == 3;
    }
    isEnabled = isCorrect;
  }

  public static int indexOf(String text, String part) {
    return indexOf(text, part, 0);
  }

  public static int indexOf(String text, String part, int from) {
    return isFar() ? first(text, part, from) : noteFirst(text, from, text.indexOf(part, from));
  }

  public static int lastIndexOf(String text, String part) {
    return lastIndexOf(text, part, text.length());
  }

  public static int lastIndexOf(String text, String part, int from) {
    return isFar() ? last(text, part, from) : noteLast(text, from, text.lastIndexOf(part, from));
  }

  public static int indexOf(StringBuilder text, String part) {
    return indexOf(text, part, 0);
  }

  public static int indexOf(StringBuilder text, String part, int from) {
    return isFar() ? first(text, part, from) : noteFirst(text, from, text.indexOf(part, from));
  }

  public static int lastIndexOf(StringBuilder text, String part) {
    return lastIndexOf(text, part, text.length());
  }

  public static int lastIndexOf(StringBuilder text, String part, int from) {
    return isFar() ? last(text, part, from) : noteLast(text, from, text.lastIndexOf(part, from));
  }

  public static int indexOf(StringBuffer text, String part) {
    return indexOf(text, part, 0);
  }

  public static int indexOf(StringBuffer text, String part, int from) {
    return isFar() ? first(text, part, from) : noteFirst(text, from, text.indexOf(part, from));
  }

  public static int lastIndexOf(StringBuffer text, String part) {
    return lastIndexOf(text, part, text.length());
  }

  public static int lastIndexOf(StringBuffer text, String part, int from) {
    return isFar() ? last(text, part, from) : noteLast(text, from, text.lastIndexOf(part, from));
  }

  /**
   * Whether Rust should do the next search. It reads a builder without taking its lock, so it must
   * not while the robot has other threads.
   */
  private static boolean isFar() {
    return reach >= FAR && isEnabled && !Threads.any();
  }

  private static int first(CharSequence text, String part, int from) {
    return noteFirst(text, from, find(text, clamp(from, text), text.length(), part, false));
  }

  private static int last(CharSequence text, String part, int from) {
    int end = clamp((long) from + part.length(), text);
    return from < 0 ? -1 : noteLast(text, from, find(text, 0, end, part, true));
  }

  private static int noteFirst(CharSequence text, int from, int found) {
    note((found < 0 ? text.length() : found) - clamp(from, text));
    return found;
  }

  private static int noteLast(CharSequence text, int from, int found) {
    note(clamp(from, text) - found);
    return found;
  }

  /** Adds the distance that a search went to {@link #reach}. */
  private static void note(int distance) {
    reach += (distance - reach) / 16;
  }

  private static int clamp(long place, CharSequence text) {
    return (int) Math.max(0, Math.min(place, text.length()));
  }

  private static int find(CharSequence text, int start, int end, String part, boolean last) {
    return find(text, !(text instanceof String), start, end, part, part.length(), last);
  }

  /** The first or last place of {@code part} between {@code start} and {@code end}, or -1. */
  private static native int find(
      CharSequence text,
      boolean isBuilder,
      int start,
      int end,
      String part,
      int partLength,
      boolean last);
}
