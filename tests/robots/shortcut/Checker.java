package shortcut;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Vector;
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
