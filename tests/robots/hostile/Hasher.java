package hostile;

import java.awt.geom.Line2D;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import robocode.AdvancedRobot;

/** Prints identity hash codes and its surroundings. */
public class Hasher extends AdvancedRobot {
  private enum Mood {
    CALM
  }

  @Override
  public synchronized void run() {
    Object[] things = {
      this, new Object(), new double[1], new Hasher[0], Mood.CALM, new Line2D.Double(), Hasher.class
    };
    for (Object thing : things) {
      out.println(thing.hashCode() + " " + System.identityHashCode(thing));
    }
    // Enough for the optimising compiler to take over.
    Set<Integer> distinct = new HashSet<>();
    long sum = 0;
    for (int count = 0; count < 100_000; count++) {
      int hash = new int[0].hashCode();
      distinct.add(hash);
      sum = sum * 31 + hash;
    }
    out.println(sum + (distinct.size() > 99_900 ? " spread" : " clumped"));
    out.println(
        Locale.getDefault()
            + " "
            + TimeZone.getDefault().getID()
            + " "
            + java.nio.charset.Charset.defaultCharset());
    out.println(getDataDirectory() + " " + getDataDirectory().list().length);
    getDataFile("é");
  }
}
