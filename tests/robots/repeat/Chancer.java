package repeat;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import java.util.stream.IntStream;
import robocode.Robot;
import robocode.util.Utils;

/** Prints a number from every source of randomness. */
public class Chancer extends Robot {
  static final class Loaded extends Random {
    private static final long serialVersionUID = 1;
  }

  @Override
  public void run() {
    try {
      others();
      ownStream();
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private void ownStream() throws Throwable {
    DoubleSupplier reference = Math::random;
    Supplier<Random> constructor = Random::new;
    out.println("double " + Double.doubleToLongBits(Math.random()));
    out.println("double " + Double.doubleToLongBits(StrictMath.random()));
    out.println("double " + Double.doubleToLongBits(Utils.getRandom().nextDouble()));
    out.println("double " + Double.doubleToLongBits(reference.getAsDouble()));
    out.println(
        "double " + Double.doubleToLongBits((Double) Math.class.getMethod("random").invoke(null)));
    out.println("seeded " + new Random().nextLong());
    out.println("seeded " + new Loaded().nextLong());
    out.println("seeded " + constructor.get().nextLong());
  }

  private void others() throws Exception {
    List<Integer> deck = new ArrayList<>(IntStream.range(0, 20).boxed().toList());
    Collections.shuffle(deck);
    Random local = ThreadLocalRandom.current();
    out.println("other " + deck);
    out.println("other " + local.nextLong());
    out.println("other " + ThreadLocalRandom.current().nextLong(5, Long.MAX_VALUE));
    out.println("other " + new SecureRandom().nextLong());
    out.println("other " + SecureRandom.getInstance("SHA1PRNG").nextLong());
    out.println("other " + new SplittableRandom().nextLong());
    out.println("other " + RandomGenerator.getDefault().nextLong());
    out.println("other " + RandomGenerator.of("Random").nextLong());
    out.println("other " + RandomGeneratorFactory.of("SplittableRandom").create().nextLong());
    out.println("other " + UUID.randomUUID());
  }
}
