package harness;

import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import robocode.Rules;
import robocode.util.Utils;

/**
 * The JDK's and classic's answers to numerical questions. A call from Rust is slow, so each call
 * brings many questions.
 */
public final class Oracle {
  private Oracle() {}

  /** Replaces a file of big-endian doubles, {@code arity} to a question, with the answers. */
  public static void answer(String function, Integer arity, String file) throws IOException {
    DoubleBuffer questions = ByteBuffer.wrap(Files.readAllBytes(Path.of(file))).asDoubleBuffer();
    ByteBuffer answers = ByteBuffer.allocate(questions.remaining() / arity * Double.BYTES);
    double[] arguments = new double[arity];
    while (questions.hasRemaining()) {
      questions.get(arguments);
      answers.putDouble(call(function, arguments));
    }
    Files.write(Path.of(file), answers.array());
  }

  private static double call(String function, double[] a) {
    return switch (function) {
      case "sin" -> StrictMath.sin(a[0]);
      case "cos" -> StrictMath.cos(a[0]);
      case "tan" -> StrictMath.tan(a[0]);
      case "atan2" -> StrictMath.atan2(a[0], a[1]);
      case "hypot" -> StrictMath.hypot(a[0], a[1]);
      case "asin" -> StrictMath.asin(a[0]);
      case "acos" -> StrictMath.acos(a[0]);
      case "atan" -> StrictMath.atan(a[0]);
      case "exp" -> StrictMath.exp(a[0]);
      case "expm1" -> StrictMath.expm1(a[0]);
      case "log" -> StrictMath.log(a[0]);
      case "log10" -> StrictMath.log10(a[0]);
      case "sinh" -> StrictMath.sinh(a[0]);
      case "cosh" -> StrictMath.cosh(a[0]);
      case "tanh" -> StrictMath.tanh(a[0]);
      case "cbrt" -> StrictMath.cbrt(a[0]);
      case "pow" -> StrictMath.pow(a[0], a[1]);
      case "absolute angle" -> Utils.normalAbsoluteAngle(a[0]);
      case "relative angle" -> Utils.normalRelativeAngle(a[0]);
      case "snapped angle" -> Utils.normalNearAbsoluteAngle(a[0]);
      case "double" -> random(a[0]).nextDouble();
      case "long" -> Double.longBitsToDouble(random(a[0]).nextLong());
      case "boolean" -> random(a[0]).nextBoolean() ? 1 : 0;
      case "ints" -> fold(ints(random(a[0]), (int) a[1]));
      case "shuffle" -> fold(shuffle(random(a[0]), (int) a[1]));
      case "overlaps" -> box(a).intersects(box(a[2], a[3])) ? 1 : 0;
      case "contains" -> box(a).contains(a[2], a[3]) ? 1 : 0;
      case "touches" -> box(a).intersectsLine(a[2], a[3], a[4], a[5]) ? 1 : 0;
      case "sees" -> sees(box(a), a[2], a[3], a[4], a[5]) ? 1 : 0;
      default -> throw new IllegalArgumentException(function);
    };
  }

  private static Random random(double seedBits) {
    return new Random(Double.doubleToRawLongBits(seedBits));
  }

  private static List<Integer> ints(Random random, int bound) {
    return IntStream.range(0, 8).mapToObj(i -> random.nextInt(bound)).toList();
  }

  private static List<Integer> shuffle(Random random, int length) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, length).boxed().toList());
    Collections.shuffle(order, random);
    return order;
  }

  private static double fold(List<Integer> numbers) {
    return Integer.toUnsignedLong(numbers.hashCode());
  }

  /** The box of a robot whose centre is the first two numbers. */
  private static Rectangle2D box(double... centre) {
    Rectangle2D box = new Rectangle2D.Float();
    box.setRect(centre[0] - 18, centre[1] - 18, 36, 36);
    return box;
  }

  private static boolean sees(Rectangle2D target, double x, double y, double from, double to) {
    double turned = to - from;
    if (Math.abs(turned) > Math.PI) {
      turned -= Math.copySign(2 * Math.PI, turned);
    }
    double start = Utils.normalAbsoluteAngle(from - Math.PI / 2);
    Arc2D arc = new Arc2D.Double();
    arc.setArcByCenter(
        x, y, Rules.RADAR_SCAN_RADIUS, 180 * start / Math.PI, 180 * turned / Math.PI, Arc2D.PIE);
    Line2D edge =
        new Line2D.Double(
            arc.getCenterX(),
            arc.getCenterY(),
            arc.getStartPoint().getX(),
            arc.getStartPoint().getY());
    return target.intersectsLine(edge) || arc.intersects(target);
  }
}
