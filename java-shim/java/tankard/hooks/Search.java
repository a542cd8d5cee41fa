package tankard.hooks;

import java.util.Arrays;

/**
 * {@code lastIndexOf}, on which pattern-matching guns spend their time. The JDK tries every place.
 * This skips ahead as Horspool's search does, going backward and keyed on three characters.
 */
public final class Search {
  private static final int KEY = 3;
  private static final int MAX_SKIP = Byte.MAX_VALUE;
  private static final int FIRST_STRETCH = 256;
  private static final int LONGEST_STRETCH = 4096;

  private Search() {}

  public static int lastIndexOf(String text, String pattern) {
    return lastIndexOf(text, pattern, text.length());
  }

  public static int lastIndexOf(StringBuffer text, String pattern) {
    return lastIndexOf(text, pattern, text.length());
  }

  public static int lastIndexOf(StringBuilder text, String pattern) {
    return lastIndexOf(text, pattern, text.length());
  }

  public static int lastIndexOf(String text, String pattern, int from) {
    return pays(text, pattern) ? search(text, pattern, from) : text.lastIndexOf(pattern, from);
  }

  public static int lastIndexOf(StringBuffer text, String pattern, int from) {
    return pays(text, pattern) ? search(text, pattern, from) : text.lastIndexOf(pattern, from);
  }

  public static int lastIndexOf(StringBuilder text, String pattern, int from) {
    return pays(text, pattern) ? search(text, pattern, from) : text.lastIndexOf(pattern, from);
  }

  /** Another thread could change the text between two stretches. */
  private static boolean pays(CharSequence text, String pattern) {
    return text.length() > FIRST_STRETCH && pattern.length() > KEY && !Threads.any();
  }

  /** Copies the text out a stretch at a time, since a buffer takes its lock for each character. */
  private static int search(CharSequence text, String pattern, int from) {
    byte[] skips = skips(pattern);
    int last = Math.min(from, text.length() - pattern.length());
    for (int places = FIRST_STRETCH; last >= 0; places = Math.min(2 * places, LONGEST_STRETCH)) {
      int first = Math.max(0, last - places);
      int found = scan(text.subSequence(first, last + pattern.length()).toString(), pattern, skips);
      if (found >= 0) {
        return first + found;
      }
      last = first - 1;
    }
    return -1;
  }

  /** For the key at a place that failed, how far back the next place is that could match. */
  private static byte[] skips(String pattern) {
    int longest = Math.min(pattern.length() - KEY + 1, MAX_SKIP);
    byte[] skips = new byte[256];
    Arrays.fill(skips, (byte) longest);
    for (int at = longest - 1; at > 0; at--) {
      skips[key(pattern, at)] = (byte) at;
    }
    return skips;
  }

  private static int key(String text, int at) {
    return text.charAt(at) * 29 + text.charAt(at + 1) * 7 + text.charAt(at + 2) & 255;
  }

  private static int scan(String text, String pattern, byte[] skips) {
    int length = pattern.length();
    // In a run of one character, what differed last time is likely to differ again.
    int telltale = 0;
    for (int at = text.length() - length; at >= 0; at -= skips[key(text, at)]) {
      if (text.charAt(at + telltale) == pattern.charAt(telltale)) {
        int same = 0;
        while (same < length && text.charAt(at + same) == pattern.charAt(same)) {
          same++;
        }
        if (same == length) {
          return at;
        }
        telltale = same;
      }
    }
    return -1;
  }
}
