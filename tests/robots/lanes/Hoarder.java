package lanes;

import java.awt.Color;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import robocode.AdvancedRobot;

/**
 * Steers by every kind of state that a process could let its battles share. In the second round, it
 * does the misdeed that it is named after, if any.
 */
public class Hoarder extends AdvancedRobot {
  private enum Mood {
    CALM,
    WILD;

    int uses;
  }

  private interface Shared {
    int[] COUNTS = new int[1];
  }

  /** First used in a turn that depends on the seed. Its initialiser is pure. */
  private static final class Pure {
    static int[] table = {1, 2, 3};
  }

  private static final class Tint extends Color {
    private static final long serialVersionUID = 1;
    int uses;

    Tint() {
      super(0);
    }
  }

  private static final class Palette {
    static final Color TINT = new Tint();
  }

  private static final class Drawn {
    static double start = Math.random();
  }

  private static final class Acting {
    static {
      latest.execute();
    }
  }

  private static final List<long[]> HEAP = new ArrayList<>();
  private static final Map<Object, Object> WEAK = new WeakHashMap<>();
  private static Hoarder latest;
  private static boolean flag;
  private static byte small;
  private static char letter = 'a';
  private static int whole = 7;
  private static long wide;
  private static float part;
  private static double sum;

  @Override
  public synchronized void run() {
    latest = this;
    while (true) {
      if (getRoundNum() == 1 && getTime() == 5) {
        misbehave(getName());
      }
      setTurnRight(mix() % 40 - 20);
      setAhead(mix() % 200 - 100);
      setFire(1);
      synchronized (this) {
        execute();
      }
    }
  }

  private long mix() {
    flag = !flag;
    small += 3;
    letter += 257;
    whole = 31 * whole + new Object().hashCode() + System.identityHashCode(System.out);
    wide += System.nanoTime() + System.currentTimeMillis() + Shared.COUNTS[0]++;
    part += 0.5f + ((Tint) Palette.TINT).uses++;
    sum += Math.random() < 0.02 ? Pure.table[0]++ + Drawn.start : 0;
    Mood mood = Mood.valueOf(flag ? "CALM" : "WILD");
    Map<Mood, Integer> moods = new EnumMap<>(Map.of(mood, mood.uses++));
    int turns = Integer.getInteger("turns", 0) + 1;
    System.setProperty("turns", "" + turns);
    WEAK.put(new Object(), null);
    int same =
        latest == this && System.out == out && moods.keySet().iterator().next() == mood ? 1 : 0;
    long all = small + letter + whole + wide + Mood.CALM.uses + turns + WEAK.size() + same;
    return Math.abs(all + (long) (part + 1000 * sum));
  }

  private void misbehave(String deed) {
    switch (deed) {
      case "loop" -> {
        while (true) {
          wide++;
        }
      }
      case "hoard" -> {
        while (true) {
          HEAP.add(new long[100_000]);
        }
      }
      case "recurse" -> misbehave(deed);
      case "feast" -> HEAP.add(new long[3_000_000]);
      case "exit" -> System.exit(0);
      case "initialise" -> new Acting();
      default -> {}
    }
  }
}
