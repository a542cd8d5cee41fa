package shortcut;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Vector;
import java.util.stream.IntStream;
import robocode.Robot;

/** Prints how often each rewritten call differs from a plain one that is not rewritten. */
public class Checker extends Robot {
  static final class Queue extends Vector<Integer> {
    private static final long serialVersionUID = 1;

    @Override
    public boolean add(Integer element) {
      return super.add(element) && super.size() > 0;
    }
  }

  private final Random random = new Random(1);

  @Override
  public void run() {
    out.println("arcs " + arcs());
    out.println("powers " + powers());
    out.println("searches " + searches());
    out.println("vectors " + (vectors(new Vector<>()) + vectors(new Queue())));
  }

  private int arcs() {
    double[] edges = {0, 0x1p-27, 0x1p-26, 0.5, 0x1.f3333p-1, 1, 2, Double.NaN};
    int wrong = 0;
    for (int at = 0; at < 300_000; at++) {
      double edge = edges[at % edges.length];
      double near = edge + Math.scalb(random.nextGaussian(), -random.nextInt(70));
      for (double x : new double[] {edge, -edge, near, -near, random.nextDouble(-1, 1)}) {
        wrong += Math.abs(Double.compare(Math.asin(x), StrictMath.asin(x)));
        wrong += Math.abs(Double.compare(Math.acos(x), StrictMath.acos(x)));
      }
    }
    return wrong;
  }

  private int powers() {
    double[] edges = {0, 0.5, 1, 1.5, 2, 30.5, 1000, 1074, Double.POSITIVE_INFINITY, Double.NaN};
    int wrong = 0;
    for (int at = 0; at < 300_000; at++) {
      double near =
          edges[at % edges.length] + Math.scalb(random.nextGaussian(), 4 - random.nextInt(70));
      double y = random.nextBoolean() ? near : -near;
      for (double x : new double[] {2, 0.5, y}) {
        wrong += Math.abs(Double.compare(Math.pow(x, y), StrictMath.pow(x, y)));
      }
    }
    return wrong;
  }

  private String text(int length, String symbols) {
    StringBuilder text = new StringBuilder();
    random.ints(length, 0, symbols.length()).forEach(at -> text.append(symbols.charAt(at)));
    return text.toString();
  }

  private int searches() {
    String[] alphabets = {"aab", "a\u00e9", "aa\u6161\u6100"};
    int wrong = 0;
    // Spells of long texts are searched in Rust, as are the first short ones after them.
    for (int at = 0; at < 1200; at++) {
      String text = text(random.nextInt(at % 400 < 200 ? 9000 : 100), alphabets[at % 3]);
      String part = text(random.nextInt(13), alphabets[random.nextInt(3)]);
      int[] starts = {
        0, random.nextInt(-50, text.length() + 50), Integer.MIN_VALUE, Integer.MAX_VALUE
      };
      int from = starts[at % starts.length];
      // What is left in a builder past its end must not be found.
      StringBuilder builder = new StringBuilder(text + part);
      builder.setLength(text.length());
      StringBuffer buffer = new StringBuffer(text);
      int[] places =
          IntStream.rangeClosed(0, text.length())
              .filter(place -> text.startsWith(part, place))
              .toArray();
      int start = Math.min(from, text.length());
      int first = IntStream.of(places).filter(place -> place >= start).min().orElse(-1);
      int last = IntStream.of(places).filter(place -> place <= from).max().orElse(-1);
      boolean agree =
          text.indexOf(part, from) == first
              && builder.indexOf(part, from) == first
              && buffer.indexOf(part, from) == first
              && text.lastIndexOf(part, from) == last
              && builder.lastIndexOf(part, from) == last
              && buffer.lastIndexOf(part, from) == last
              && text.indexOf(part) == IntStream.of(places).min().orElse(-1)
              && builder.lastIndexOf(part) == IntStream.of(places).max().orElse(-1);
      wrong += agree ? 0 : 1;
    }
    return wrong;
  }

  private int vectors(Vector<Integer> vector) {
    List<Integer> list = new ArrayList<>();
    int wrong = vector.isEmpty() ? 0 : 1;
    for (int at = 0; at < 25; at++) {
      vector.add(at);
      list.add(at);
      boolean agree =
          vector.equals(list)
              && vector.size() == list.size()
              && vector.get(at / 2).equals(vector.elementAt(at / 2))
              && vector.lastElement() == at;
      wrong += agree ? 0 : 1;
    }
    try {
      vector.get(25);
      wrong++;
    } catch (ArrayIndexOutOfBoundsException e) {
      wrong += vector.capacity() == 40 ? 0 : 1;
    }
    return wrong;
  }
}
