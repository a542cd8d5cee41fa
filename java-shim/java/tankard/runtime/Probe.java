package tankard.runtime;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.Security;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Date;
import java.util.Random;

/** Tries what tankard assumes of a Java, in a process that is set up as a robot's is. */
final class Probe {
  /** The names of the functions whose results {@link #math} returns, in order. */
  private static final String[] FUNCTIONS =
      "sin cos tan exp log log10 pow sinh cosh tanh cbrt expm1 log1p hypot asin acos atan atan2"
          .split(" ");

  /** How often each check runs. With the probe's flags, that is enough to be fully optimised. */
  private static final int CALLS = 1500;

  private Probe() {}

  /** Returns the first assumption that fails, or an empty string. Rust calls this. */
  static String run() throws InterruptedException {
    try {
      readSettings();
    } catch (Exception | LinkageError | InternalError e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      return "it cannot read its own settings (" + cause + ")";
    }
    Random random = new Random(1);
    for (int call = 0; call < CALLS; call++) {
      double x = random.nextDouble() * (call % 2 == 0 ? 1 : 20);
      double y = random.nextDouble() * 8;
      double[] results = math(x, y);
      double[] exact = strictMath(x, y);
      for (int at = 0; at < FUNCTIONS.length; at++) {
        if (Double.compare(results[at], exact[at]) != 0) {
          return "its Math." + FUNCTIONS[at] + " differs from StrictMath's";
        }
      }
      if (!hashesAsChosen()) {
        return "its identity hash codes cannot be set";
      }
      if (!readsVirtualClock()) {
        return "its clock cannot be replaced";
      }
    }
    if (!hashesAfterLocking()) {
      return "the identity hash codes of objects that were locked cannot be set";
    }
    if (String.class.hashCode() != 1 || double[].class.hashCode() != 1) {
      return "its classes come with identity hash codes of their own";
    }
    if (!String.valueOf(2e23).equals("2.0E23")) {
      return "it writes numbers with other digits";
    }
    return reachesEnumCaches() ? "" : "its caches of enums cannot be cleared";
  }

  /** Makes the JDK read each kind of file that an installation may keep elsewhere. */
  private static void readSettings() throws Exception {
    Security.getProperty("jdk.serialFilter");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new ObjectOutputStream(bytes).writeObject(new int[1]);
    new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    ZoneId.of("Europe/Copenhagen").getRules();
    NumberFormat.getCurrencyInstance().format(1);
  }

  private static double[] math(double x, double y) {
    return new double[] {
      Math.sin(x), Math.cos(x), Math.tan(x), Math.exp(x), Math.log(x), Math.log10(x),
      Math.pow(x, y), Math.sinh(x), Math.cosh(x), Math.tanh(x), Math.cbrt(x), Math.expm1(x),
      Math.log1p(x), Math.hypot(x, y), Math.asin(x), Math.acos(x), Math.atan(x), Math.atan2(x, y)
    };
  }

  private static double[] strictMath(double x, double y) {
    return new double[] {
      StrictMath.sin(x), StrictMath.cos(x), StrictMath.tan(x), StrictMath.exp(x),
      StrictMath.log(x), StrictMath.log10(x), StrictMath.pow(x, y), StrictMath.sinh(x),
      StrictMath.cosh(x), StrictMath.tanh(x), StrictMath.cbrt(x), StrictMath.expm1(x),
      StrictMath.log1p(x), StrictMath.hypot(x, y), StrictMath.asin(x), StrictMath.acos(x),
      StrictMath.atan(x), StrictMath.atan2(x, y)
    };
  }

  private static boolean hashesAsChosen() {
    return isChosen(new long[0]);
  }

  /** Whether an object gets the chosen hash code after waiting on it has moved its header. */
  private static boolean hashesAfterLocking() throws InterruptedException {
    long[] object = new long[0];
    synchronized (object) {
      object.wait(1);
    }
    return isChosen(object);
  }

  /** Whether an object that has no hash code yet gets the one that the shim chooses. */
  private static boolean isChosen(long[] object) {
    IdentityHashes.beginBattle();
    int chosen = IdentityHashes.choose(new long[0]);
    IdentityHashes.beginBattle();
    return object.hashCode() == chosen && System.identityHashCode(object) == chosen;
  }

  /** Whether the JDK's own code reads the virtual clock, which stands at 0 outside a battle. */
  private static boolean readsVirtualClock() {
    return new Date().getTime() == 0 && Instant.now().toEpochMilli() == 0;
  }

  /** Whether the shim can write the fields in which a class remembers its enum constants. */
  private static boolean reachesEnumCaches() {
    try {
      return Class.class.getDeclaredField("enumConstants").trySetAccessible()
          && Class.class.getDeclaredField("enumConstantDirectory").trySetAccessible();
    } catch (NoSuchFieldException e) {
      return false;
    }
  }
}
