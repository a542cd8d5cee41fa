package repeat;

import java.math.BigInteger;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import robocode.Robot;

/** Prints how many nanoseconds each job takes on a small input and on a large one. */
public class Toiler extends Robot {
  private static final class Input {
    final int size;
    final double[] array;
    final List<Integer> list;
    final List<Integer> linked;
    final String text;
    final BigInteger number;

    Input(int size) {
      this.size = size;
      array = new double[size];
      list = new ArrayList<>(Collections.nCopies(size, 1));
      linked = new LinkedList<>(list);
      text = "a".repeat(size);
      number = BigInteger.ONE.shiftLeft(size);
    }
  }

  private final Input[] inputs = {new Input(2000), new Input(200_000)};
  Object kept;

  @Override
  public void run() {
    Consumer<double[]> byReference = Arrays::sort;
    time("sort", in -> Arrays.sort(in.array));
    time("range", in -> Arrays.sort(in.array, 1, in.size));
    time("reference", in -> byReference.accept(in.array));
    time("list", in -> Collections.sort(in.list));
    time("copy", in -> System.arraycopy(in.array, 0, in.array, 1, in.size - 1));
    time("clone", in -> kept = in.array.clone());
    time("fill", in -> Arrays.fill(in.array, 1));
    time("allocate", in -> kept = new int[in.size]);
    time("contains", in -> kept = in.list.contains(2));
    time("walk", in -> kept = in.linked.get(in.size / 2));
    time("set", in -> kept = new HashSet<>(in.list));
    time("search", in -> kept = in.text.indexOf("b"));
    time("join", in -> kept = in.text + in.size);
    time("match", in -> kept = Pattern.compile("b+").matcher(in.text).find());
    time("multiply", in -> kept = in.number.multiply(in.number));
    time("order", in -> kept = in.text.compareTo(in.text));
    time("buffer", in -> kept = DoubleBuffer.wrap(in.array).put(in.array));
    time("compress", in -> new Deflater().setInput(in.text.getBytes(), 0, in.size));
    time("stream", in -> kept = Arrays.stream(in.array).sum());
  }

  private void time(String name, Consumer<Input> job) {
    String line = name;
    for (Input input : inputs) {
      long start = System.nanoTime();
      job.accept(input);
      line += " " + (System.nanoTime() - start);
    }
    out.println(line);
  }
}
