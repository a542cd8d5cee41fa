package warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.PrintStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.IntSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Logs when each kind of class is initialised, and spoils all it can. A plain JVM is the judge. */
public final class Script {
  private static PrintStream out;

  private Script() {}

  public static void main(String[] arguments) throws Exception {
    play(System.out);
  }

  static int log(String text) {
    out.println(text);
    return text.length();
  }

  static class Parent {
    static int inherited = log("parent");
  }

  static final class Child extends Parent {
    static final int OWN = log("child");

    Child(int argument) {}
  }

  static class Base {
    static int value = log("base");
  }

  static final class Stateless extends Base {
    static void touch() {}
  }

  interface Shared {
    int CONSTANT = 7;
    int LOGGED = log("interface");
    List<String> LIST = new ArrayList<>();
  }

  interface Table {
    int[] CELLS = {1, 2};
  }

  static final class Sharer implements Shared, Table {}

  static final class Hen {
    static int before = 1;
    static int egg = Egg.hen + 10;
    static int after = 2;
  }

  static final class Egg {
    static int hen = Hen.before + Hen.after;
  }

  static final class Broken {
    static int value = 1 / (log("broken") * 0 + Hen.before - 1);
  }

  static final class Plain {
    static final double[] SINES = new double[100];
    static final double ROOT = Math.sqrt(2);
    static long count;
    static String text;

    static {
      for (int at = 0; at < SINES.length; at++) {
        SINES[at] = at;
      }
    }
  }

  static final class Constants {
    static final double ROOT = Math.sqrt(9);
  }

  static final class Named {
    static int value = log("named");
  }

  static final class Referenced {
    static int value = log("referenced");

    static int get() {
      return value++;
    }
  }

  @SuppressWarnings("serial")
  static final class Saved implements Serializable {
    static final int[] COUNT = {log("saved")};

    int next() {
      return COUNT[0]++;
    }
  }

  enum Quiet {
    ONE,
    TWO {
      @Override
      int next() {
        return count--;
      }
    };

    int count;

    int next() {
      return count++;
    }
  }

  enum Loud {
    ONLY;

    final int length = log("enum");
  }

  static void play(PrintStream console) throws Exception {
    out = console;
    log("inherited " + Child.inherited++);
    new Child(log("argument"));
    Stateless.touch();
    log("constant " + new Sharer().getClass().getSimpleName() + Sharer.CONSTANT);
    Sharer.LIST.add("one");
    log(Shared.LIST + " " + Sharer.CELLS[0]++);
    log("cycle " + Hen.egg++ + " " + Egg.hen++);
    for (int attempt = 0; attempt < 2; attempt++) {
      try {
        log("value " + Broken.value);
      } catch (LinkageError e) {
        log(e.getClass().getName());
      }
    }
    log(Plain.SINES[5]++ + " " + Plain.count++ + " " + Plain.text + Plain.ROOT + Constants.ROOT);
    Plain.text = "spoilt";
    indirectly();
    enums();
    surroundings();
  }

  private static void indirectly() throws Exception {
    Class.forName("warm.Script$Named");
    IntSupplier reference = Referenced::get;
    log("reference made");
    log("got " + reference.getAsInt());

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
      stream.writeObject(new Saved());
    }
    Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    log(((Saved) copy).next() + " " + ObjectStreamClass.lookup(Saved.class).getSerialVersionUID());
  }

  private static void enums() {
    log("by name " + (Enum.valueOf(Loud.class, "ONLY") == Loud.ONLY));
    Map<Quiet, Integer> counts = new EnumMap<>(Quiet.class);
    for (Quiet quiet : EnumSet.allOf(Quiet.class)) {
      counts.put(quiet, quiet.next());
      switch (quiet) {
        case ONE -> log("one " + (quiet == Quiet.ONE));
        default -> log("two " + (quiet == Quiet.valueOf("TWO")));
      }
    }
    log(counts.toString());
  }

  private static void surroundings() {
    Logger logger = Logger.getGlobal();
    log(System.setProperty("spoilt", "yes") + " " + System.getProperty("spoilt"));
    log(Locale.getDefault().equals(Locale.KOREA) + " " + logger.getLevel());
    log("zone " + TimeZone.getDefault().getID().equals("GMT+05:17"));
    Locale.setDefault(Locale.KOREA);
    TimeZone.setDefault(TimeZone.getTimeZone("GMT+05:17"));
    logger.setLevel(Level.FINE);
  }
}
