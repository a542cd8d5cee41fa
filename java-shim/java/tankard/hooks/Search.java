package tankard.hooks;

/** Hands searches that go far through a text to Rust, which tries many places at once. */
public final class Search {
  /** Over fewer characters than this, crossing into Rust costs more than it saves. */
  private static final int FAR = 500;

  /** A running mean of how far searches have gone. It decides who searches, never what is found. */
  private static int reach;

  private Search() {}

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

  /** Rust reads a builder without its lock, so not while another thread could be writing to it. */
  private static boolean isFar() {
    return reach >= FAR && !Threads.any();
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

  private static void note(int distance) {
    reach += (distance - reach) / 16;
  }

  private static int clamp(long place, CharSequence text) {
    return (int) Math.max(0, Math.min(place, text.length()));
  }

  private static int find(CharSequence text, int start, int end, String part, boolean last) {
    return find(text, !(text instanceof String), start, end, part, part.length(), last);
  }

  private static native int find(
      CharSequence text,
      boolean isBuilder,
      int start,
      int end,
      String part,
      int partLength,
      boolean last);
}
