package tankard.paint;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import tankard.runtime.Limits;

/** One turn's painting, in the format that {@code bot-api/src/paint.rs} defines. */
final class Painting {
  // The letters of operations.
  static final char DRAW = 'D';
  static final char FILL = 'F';
  static final char CLIP = 'K';
  static final char TRANSFORM = 'T';
  static final char SET_TRANSFORM = 'M';
  private static final char COLOR = 'C';
  private static final char OPACITY = 'A';
  private static final char STROKE = 'S';
  private static final char FONT = 'O';
  private static final char UNCLIP = 'U';
  private static final char TEXT = 'X';
  private static final char CUT_OFF = '!';

  // The letters of shapes.
  private static final char LINE = 'L';
  private static final char RECTANGLE = 'R';
  private static final char ELLIPSE = 'E';
  private static final char ARC = 'A';
  private static final char PATH = 'P';
  private static final char PATH_END = '.';

  private static final int MAX_DASHES = 255;

  /** The letter of each kind of {@link PathIterator} segment. */
  private static final String SEGMENTS = "mlqcz";

  /** How many coordinates each kind of segment has. */
  private static final int[] COORDINATES = {2, 2, 4, 6, 0};

  // One byte is kept back for the mark of a painting that was cut off.
  private final ByteBuffer bytes =
      ByteBuffer.allocate(Limits.MAX_PAINTING_BYTES - 1).order(ByteOrder.LITTLE_ENDIAN);
  private final float[] segment = new float[6];

  /** Where the last complete operation ends. */
  private int completeLength;

  private boolean full;
  private boolean drawn;

  void color(int argb) {
    begin(COLOR);
    word(Integer.reverseBytes(Integer.rotateLeft(argb, 8)));
    end();
  }

  void opacity(float alpha) {
    begin(OPACITY);
    number(alpha);
    end();
  }

  void stroke(BasicStroke stroke) {
    float[] dashes = stroke.getDashArray();
    int count = dashes == null ? 0 : Math.min(dashes.length, MAX_DASHES);
    begin(STROKE);
    number(stroke.getLineWidth());
    put(stroke.getEndCap());
    put(stroke.getLineJoin());
    number(stroke.getDashPhase());
    put(count);
    numbers(dashes, count);
    end();
  }

  void font(Font font) {
    String name = font.getName().toLowerCase(Locale.ROOT);
    boolean monospaced = name.contains("mono") || name.contains("courier");
    begin(FONT);
    number(font.getSize2D());
    put(font.getStyle() | (monospaced ? 4 : 0));
    end();
  }

  void matrix(char operation, AffineTransform transform) {
    double[] matrix = new double[6];
    transform.getMatrix(matrix);
    begin(operation);
    for (double entry : matrix) {
      number(entry);
    }
    end();
  }

  void unclip() {
    begin(UNCLIP);
    end();
  }

  void text(String text, float x, float y) {
    byte[] utf8 =
        text.substring(0, Math.min(text.length(), Limits.MAX_PAINTING_BYTES))
            .getBytes(StandardCharsets.UTF_8);
    begin(TEXT);
    number(x);
    number(y);
    word(utf8.length);
    if (hasRoom(utf8.length)) {
      bytes.put(utf8);
    }
    end();
    drawn = true;
  }

  void shape(char operation, Shape shape) {
    begin(operation);
    if (shape instanceof Line2D line) {
      quad(LINE, line.getX1(), line.getY1(), line.getX2(), line.getY2());
    } else if (shape instanceof Rectangle2D rectangle) {
      box(RECTANGLE, rectangle);
    } else if (shape instanceof Ellipse2D ellipse) {
      box(ELLIPSE, ellipse);
    } else if (shape instanceof Arc2D arc) {
      box(ARC, arc);
      // With y upwards, AWT's angles run clockwise from east.
      number(arc.getAngleStart() + 90);
      number(arc.getAngleExtent());
      put(arc.getArcType());
    } else {
      path(shape.getPathIterator(null));
    }
    end();
    drawn |= operation != CLIP;
  }

  /** Returns the bytes, or null if nothing was drawn, and starts afresh. */
  byte[] take() {
    byte[] taken = drawn ? Arrays.copyOf(bytes.array(), completeLength + (full ? 1 : 0)) : null;
    if (drawn && full) {
      taken[completeLength] = CUT_OFF;
    }
    completeLength = 0;
    full = false;
    drawn = false;
    return taken;
  }

  private void path(PathIterator path) {
    put(PATH);
    put(path.getWindingRule());
    for (; !full && !path.isDone(); path.next()) {
      int kind = path.currentSegment(segment);
      put(SEGMENTS.charAt(kind));
      numbers(segment, COORDINATES[kind]);
    }
    put(PATH_END);
  }

  private void box(char kind, RectangularShape box) {
    quad(kind, box.getX(), box.getY(), box.getWidth(), box.getHeight());
  }

  private void quad(char kind, double a, double b, double c, double d) {
    put(kind);
    number(a);
    number(b);
    number(c);
    number(d);
  }

  /**
   * Starts an operation. It overwrites any half of one that a robot's own Shape left by throwing.
   */
  private void begin(char operation) {
    bytes.position(completeLength);
    put(operation);
  }

  private void end() {
    if (!full) {
      completeLength = bytes.position();
    }
  }

  private void numbers(float[] values, int count) {
    for (int i = 0; i < count; i++) {
      number(values[i]);
    }
  }

  private void number(double value) {
    word(Float.floatToIntBits((float) value));
  }

  private void word(int value) {
    if (hasRoom(Integer.BYTES)) {
      bytes.putInt(value);
    }
  }

  private void put(int value) {
    if (hasRoom(1)) {
      bytes.put((byte) value);
    }
  }

  private boolean hasRoom(int length) {
    full |= bytes.remaining() < length;
    return !full;
  }
}
