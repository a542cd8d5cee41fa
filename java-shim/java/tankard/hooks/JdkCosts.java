package tankard.hooks;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.RandomAccess;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.regex.Matcher;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The hooks that charge the JDK's work by its size, for the calls that {@code costs.txt} lists. The
 * rates are instructions of 0.16 ns for each element, and are near the real cost on an ordinary
 * machine.
 */
public final class JdkCosts {
  private static final int SEARCH_BACK = 4;
  private static final int STREAM_STEP = 5;
  private static final int VISIT = 6;
  private static final int COMPARISON = 6;
  private static final int OBJECT_COMPARISON = 50;
  private static final int MATCH = 9;
  private static final int DIGITS = 300;
  private static final int FORMAT = 50;
  private static final int INSERTION = 120;
  private static final int STREAM_ORDERING = 300;
  private static final int SERIALIZATION = 1000;

  /**
   * The depth assumed for a tree set, which may be a view that would have to count its elements.
   */
  private static final int USUAL_DEPTH = 8;

  /** How many characters or bytes are copied or scanned for one instruction. */
  private static final int PACKED = 8;

  private JdkCosts() {}

  public static void elements(int count) {
    Meter.spend(Math.max(0, count));
  }

  public static void elements(int from, int to) {
    elements(to - from);
  }

  public static void copy(String text) {
    Meter.charge(text == null ? 0 : text.length() / PACKED);
  }

  public static void copy(Object what) {
    boolean isPacked = what instanceof byte[] || what instanceof String || isBuilder(what);
    Meter.spend(isPacked ? size(what) / PACKED : size(what));
  }

  /**
   * Charges for copying into or out of a collection, which is cheaper if it has an array inside.
   */
  public static void transfer(Object collection) {
    boolean isArray = collection instanceof RandomAccess;
    Meter.spend((isArray ? 1 : 3 * VISIT) * size(collection));
  }

  /** Charges for comparing two objects, if they were equal. Two that differ mostly do so early. */
  public static void equal(boolean areEqual, Object one) {
    if (areEqual) {
      if (holdsObjects(one)) {
        visit(one);
      } else {
        copy(one);
      }
    }
  }

  public static void order(int order, Object one) {
    equal(order == 0, one);
  }

  public static void digits() {
    Meter.charge(DIGITS);
  }

  public static void compress(int bytes) {
    Meter.spend((long) FORMAT * Math.max(0, bytes));
  }

  public static void expand(int bytes) {
    Meter.spend((long) MATCH * Math.max(0, bytes));
  }

  /** Charges for serializing, by the outermost object's size, which is the only one known. */
  public static void serialize(Object what) {
    Meter.spend(SERIALIZATION + (holdsObjects(what) ? SERIALIZATION : VISIT) * size(what));
  }

  public static void describe(Object text, Object what) {
    if (what instanceof Collection || what instanceof Map) {
      format(text);
    }
  }

  public static void visit(Object what) {
    Meter.spend(VISIT * size(what));
  }

  public static void insert(Object what) {
    Meter.spend(INSERTION * size(what));
  }

  public static void format(Object text) {
    Meter.spend(FORMAT * size(text));
  }

  /** Charges for a new array of arrays, whose rows are all alike. */
  public static void allocate(Object array) {
    long rows = 1;
    Object row = array;
    for (; row instanceof Object[] nested && nested.length > 0; row = nested[0]) {
      rows *= nested.length;
    }
    Meter.spend(rows * (row == null ? 1 : INSERTION + size(row)));
  }

  public static void sort(Object what) {
    sort(what, null);
  }

  public static void sort(Object what, Object comparator) {
    sort(what, size(what), comparator);
  }

  public static void sort(Object array, int from, int to) {
    sort(array, Math.max(0L, to - from), null);
  }

  /**
   * Charges for a sort. Comparisons in the robot's own code count themselves, and are few if the
   * order was nearly right.
   */
  private static void sort(Object what, long count, Object comparator) {
    Object first = null;
    if (count > 0 && what instanceof Object[] array && array.length > 0) {
      first = array[0];
    } else if (count > 0 && what instanceof List<?> list && !isRobots(list)) {
      first = list.get(0);
    }
    long rounds = isRobots(comparator) || isRobots(first) ? 1 : log(count);
    Meter.spend((holdsObjects(what) ? OBJECT_COMPARISON : COMPARISON) * count * rounds);
  }

  public static void shuffle(Object list) {
    Meter.spend(OBJECT_COMPARISON * size(list));
  }

  public static void bisect(Object what) {
    Meter.spend(COMPARISON * log(size(what)));
  }

  /** Charges for one path down a tree or a heap. Hash tables cost no more than any call. */
  public static void descend(Object what) {
    if (what instanceof TreeMap || what instanceof PriorityQueue) {
      Meter.spend(3 * COMPARISON * log(size(what)));
    } else if (what instanceof TreeSet) {
      Meter.charge(3 * COMPARISON * USUAL_DEPTH);
    }
  }

  /** Charges for walking to an index in a linked list. */
  public static void walk(Object list, int place) {
    if (list instanceof LinkedList<?> linked) {
      Meter.spend(VISIT * Math.max(0L, Math.min(place, linked.size() - place)));
    }
  }

  /** Charges for adding or removing at an index in a list or a text. */
  public static void shift(Object what, int place) {
    if (what instanceof LinkedList) {
      walk(what, place);
    } else {
      Meter.spend(Math.max(0, size(what) - place) / PACKED);
    }
  }

  public static void find(int found, Object list) {
    Meter.spend(VISIT * (found < 0 ? size(list) : found));
  }

  /**
   * Charges for a search of a collection. One that succeeds may have stopped early, and costs less.
   */
  public static void find(boolean found, Object what) {
    if (!(what instanceof Set)) {
      Meter.spend((found ? 1 : VISIT) * size(what));
    } else {
      descend(what);
    }
  }

  /** Charges for looking up each element of one collection in another. */
  public static void compare(Object one, Object other) {
    boolean areLists = one instanceof List && other instanceof List;
    Meter.spend(areLists ? size(one) * size(other) : VISIT * (size(one) + size(other)));
  }

  public static void bits(Object set) {
    Meter.spend(set instanceof BitSet bits ? bits.length() / PACKED : 0);
  }

  public static void searchForward(boolean found, Object text) {
    Meter.spend(size(text) / (found ? 4 : 1));
  }

  public static void searchForward(int found, Object text) {
    searchForward(found, text, 0);
  }

  public static void searchForward(int found, Object text, int from) {
    Meter.spend(distance(found, text, from));
  }

  public static void searchLetter(int found, Object text) {
    searchLetter(found, text, 0);
  }

  public static void searchLetter(int found, Object text, int from) {
    Meter.spend(distance(found, text, from) / PACKED);
  }

  private static long distance(int found, Object text, int from) {
    return Math.max(0, (found < 0 ? size(text) : found) - Math.max(0, from));
  }

  public static void searchBack(int found, Object text) {
    searchBack(found, text, Integer.MAX_VALUE);
  }

  public static void searchBack(int found, Object text, int from) {
    Meter.spend(SEARCH_BACK * Math.max(0, Math.min(from, size(text)) - found));
  }

  public static void match(Object text) {
    Meter.spend(MATCH * (50 + size(text)));
  }

  /** Charges for one match. The gaps between matches were paid for with the matcher. */
  public static void match(boolean found, Object used) {
    Matcher matcher = (Matcher) used;
    long length =
        found ? matcher.end() - matcher.start() : matcher.regionEnd() - matcher.regionStart();
    Meter.spend(MATCH * (10 + length));
  }

  public static void add(Object sum) {
    Meter.spend(VISIT * (5 + words(sum)));
  }

  public static void multiply(Object result, Object one, Object other) {
    Meter.spend(product(Math.max(words(result), Math.max(words(one), words(other)))));
  }

  /**
   * Charges for a big number's root, divisor or digits, each of which takes many multiplications.
   */
  public static void iterate(Object result, Object number) {
    long words = Math.max(words(result), words(number));
    Meter.spend(product(words) * (2 + log(words)));
  }

  public static void power(Object exponent, Object modulus) {
    long each = Math.min(product(words(modulus)), Integer.MAX_VALUE);
    Meter.spend(32 * words(exponent) * each);
  }

  public static void searchPrime(Object prime) {
    for (long tries = 0; tries < words(prime); tries++) {
      power(prime, prime);
    }
  }

  /** The cost of multiplying numbers this long, which in the JDK grows as about the power 1.5. */
  private static long product(long words) {
    return 100 + (long) (12 * words * Math.sqrt(words));
  }

  private static long words(Object number) {
    if (number instanceof BigInteger whole) {
      return 1 + whole.bitLength() / 32;
    }
    return number instanceof BigDecimal decimal ? words(decimal.unscaledValue()) : 1;
  }

  public static Object counted(Object stream) {
    return counted(stream, STREAM_STEP);
  }

  public static Object ordered(Object stream) {
    return counted(stream, STREAM_ORDERING);
  }

  /**
   * Wraps a stream to charge for each element as it passes, since it may be endless or stop early.
   */
  private static Object counted(Object stream, int rate) {
    if (stream == null || stream.getClass().getClassLoader() != null) {
      return stream;
    } else if (stream instanceof DoubleStream doubles) {
      return doubles.peek(element -> Meter.charge(rate));
    } else if (stream instanceof IntStream ints) {
      return ints.peek(element -> Meter.charge(rate));
    } else if (stream instanceof LongStream longs) {
      return longs.peek(element -> Meter.charge(rate));
    }
    return stream instanceof Stream<?> objects
        ? objects.peek(element -> Meter.charge(rate))
        : stream;
  }

  private static long log(long count) {
    return Long.SIZE - Long.numberOfLeadingZeros(count);
  }

  /** The length of an array or a text, or the size of one of the JDK's collections. */
  static long size(Object what) {
    if (what instanceof String text) {
      return text.length();
    } else if (what instanceof double[] array) {
      return array.length;
    } else if (what instanceof ArrayList<?> list) {
      return list.size();
    }
    return sizeOfRarer(what);
  }

  private static long sizeOfRarer(Object what) {
    if (isBuilder(what)) {
      return ((CharSequence) what).length();
    } else if (what instanceof Object[] array) {
      return array.length;
    } else if (what instanceof int[] array) {
      return array.length;
    } else if (what instanceof float[] array) {
      return array.length;
    } else if (what instanceof char[] array) {
      return array.length;
    } else if (what instanceof byte[] array) {
      return array.length;
    } else if (what instanceof boolean[] array) {
      return array.length;
    } else if (what instanceof long[] array) {
      return array.length;
    } else if (what instanceof short[] array) {
      return array.length;
    } else if (what instanceof Collection<?> collection && isJdks(what)) {
      return collection.size();
    }
    return what instanceof Map<?, ?> map && isJdks(what) ? map.size() : 0;
  }

  private static boolean holdsObjects(Object what) {
    return what instanceof Collection || what instanceof Map || what instanceof Object[];
  }

  private static boolean isRobots(Object what) {
    return what != null && what.getClass().getClassLoader() != null;
  }

  private static boolean isBuilder(Object what) {
    return what instanceof StringBuilder || what instanceof StringBuffer;
  }

  /**
   * Whether the JDK's code does this collection's work. A robot's own collection counts its own.
   */
  private static boolean isJdks(Object collection) {
    return collection instanceof Vector
        || collection instanceof LinkedList
        || collection instanceof ArrayDeque
        || collection instanceof HashMap
        || collection instanceof HashSet
        || !isRobots(collection);
  }
}
