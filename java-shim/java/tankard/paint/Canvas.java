package tankard.paint;

import java.awt.Color;
import java.awt.Image;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.BufferedImageOp;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.nio.charset.StandardCharsets;
import java.text.AttributedCharacterIterator;
import java.util.Objects;

/**
 * The {@code Graphics2D} that a robot paints on. Unless it is recording, drawing does nothing.
 * Watching must not change a battle, so what the viewer cannot show, such as an image or a
 * gradient, is left out and throws nothing.
 */
public final class Canvas extends TransformState {
  public Canvas() {}

  /** Starts or stops keeping what is drawn. */
  public void setRecording(boolean recording) {
    if (!recording) {
      painting = null;
    } else if (painting == null) {
      painting = new Painting();
    }
  }

  /**
   * Returns what was drawn since the last call, as a {@link Painting}'s bytes, or null for nothing.
   */
  public byte[] takeRecording() {
    return painting == null ? null : painting.take();
  }

  @Override
  public void draw(Shape shape) {
    if (painting != null && shape != null) {
      painting.shape(Painting.DRAW, shape);
    }
  }

  @Override
  public void fill(Shape shape) {
    if (painting != null && shape != null) {
      painting.shape(Painting.FILL, shape);
    }
  }

  @Override
  public void drawLine(int x1, int y1, int x2, int y2) {
    if (painting != null) {
      draw(new Line2D.Float(x1, y1, x2, y2));
    }
  }

  @Override
  public void drawRect(int x, int y, int width, int height) {
    if (painting != null) {
      draw(new Rectangle(x, y, width, height));
    }
  }

  @Override
  public void fillRect(int x, int y, int width, int height) {
    if (painting != null) {
      fill(new Rectangle(x, y, width, height));
    }
  }

  @Override
  public void draw3DRect(int x, int y, int width, int height, boolean raised) {
    drawRect(x, y, width, height);
  }

  @Override
  public void fill3DRect(int x, int y, int width, int height, boolean raised) {
    fillRect(x, y, width, height);
  }

  @Override
  public void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
    if (painting != null) {
      draw(new RoundRectangle2D.Float(x, y, width, height, arcWidth, arcHeight));
    }
  }

  @Override
  public void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight) {
    if (painting != null) {
      fill(new RoundRectangle2D.Float(x, y, width, height, arcWidth, arcHeight));
    }
  }

  @Override
  public void drawOval(int x, int y, int width, int height) {
    if (painting != null) {
      draw(new Ellipse2D.Float(x, y, width, height));
    }
  }

  @Override
  public void fillOval(int x, int y, int width, int height) {
    if (painting != null) {
      fill(new Ellipse2D.Float(x, y, width, height));
    }
  }

  // drawArc and fillArc take compass angles, as in classic.
  @Override
  public void drawArc(int x, int y, int width, int height, int start, int extent) {
    if (painting != null) {
      draw(new Arc2D.Float(x, y, width, height, start - 90, extent, Arc2D.OPEN));
    }
  }

  @Override
  public void fillArc(int x, int y, int width, int height, int start, int extent) {
    if (painting != null) {
      fill(new Arc2D.Float(x, y, width, height, start - 90, extent, Arc2D.PIE));
    }
  }

  @Override
  public void drawPolygon(int[] xs, int[] ys, int count) {
    if (painting != null) {
      draw(path(xs, ys, count, true));
    }
  }

  @Override
  public void fillPolygon(int[] xs, int[] ys, int count) {
    if (painting != null) {
      fill(path(xs, ys, count, true));
    }
  }

  @Override
  public void drawPolygon(Polygon polygon) {
    draw(polygon);
  }

  @Override
  public void fillPolygon(Polygon polygon) {
    fill(polygon);
  }

  @Override
  public void drawPolyline(int[] xs, int[] ys, int count) {
    if (painting != null) {
      draw(path(xs, ys, count, false));
    }
  }

  @Override
  public void drawString(String text, int x, int y) {
    drawString(text, (float) x, y);
  }

  @Override
  public void drawString(String text, float x, float y) {
    Objects.requireNonNull(text, "str is null");
    if (painting != null) {
      painting.text(text, x, y);
    }
  }

  @Override
  public void drawString(AttributedCharacterIterator text, int x, int y) {
    drawString(text, (float) x, y);
  }

  @Override
  public void drawString(AttributedCharacterIterator text, float x, float y) {
    if (painting != null && text != null) {
      StringBuilder plain = new StringBuilder();
      for (int i = text.getBeginIndex(); i < text.getEndIndex(); i++) {
        plain.append(text.setIndex(i));
      }
      drawString(plain.toString(), x, y);
    }
  }

  @Override
  public void drawChars(char[] text, int offset, int length, int x, int y) {
    if (painting != null && text != null && within(text.length, offset, length)) {
      drawString(new String(text, offset, length), x, y);
    }
  }

  @Override
  public void drawBytes(byte[] text, int offset, int length, int x, int y) {
    if (painting != null && text != null && within(text.length, offset, length)) {
      drawString(new String(text, offset, length, StandardCharsets.ISO_8859_1), x, y);
    }
  }

  @Override
  public void drawGlyphVector(GlyphVector glyphs, float x, float y) {}

  @Override
  public void clearRect(int x, int y, int width, int height) {}

  @Override
  public void copyArea(int x, int y, int width, int height, int dx, int dy) {}

  @Override
  public void drawImage(BufferedImage image, BufferedImageOp filter, int x, int y) {}

  @Override
  public void drawRenderedImage(RenderedImage image, AffineTransform transform) {}

  @Override
  public void drawRenderableImage(RenderableImage image, AffineTransform transform) {}

  @Override
  public boolean drawImage(Image image, AffineTransform transform, ImageObserver observer) {
    return false;
  }

  @Override
  public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
    return false;
  }

  @Override
  public boolean drawImage(Image image, int x, int y, Color back, ImageObserver observer) {
    return false;
  }

  @Override
  public boolean drawImage(
      Image image, int x, int y, int width, int height, ImageObserver observer) {
    return false;
  }

  @Override
  public boolean drawImage(
      Image image, int x, int y, int width, int height, Color back, ImageObserver observer) {
    return false;
  }

  @Override
  public boolean drawImage(
      Image image,
      int dx1,
      int dy1,
      int dx2,
      int dy2,
      int sx1,
      int sy1,
      int sx2,
      int sy2,
      ImageObserver observer) {
    return false;
  }

  @Override
  public boolean drawImage(
      Image image,
      int dx1,
      int dy1,
      int dx2,
      int dy2,
      int sx1,
      int sy1,
      int sx2,
      int sy2,
      Color back,
      ImageObserver observer) {
    return false;
  }

  private static boolean within(int size, int offset, int length) {
    return offset >= 0 && length >= 0 && length <= size - offset;
  }

  private static Shape path(int[] xs, int[] ys, int count, boolean closed) {
    if (xs == null || ys == null || count < 1 || count > Math.min(xs.length, ys.length)) {
      return null;
    }
    Path2D path = new Path2D.Float(Path2D.WIND_EVEN_ODD);
    path.moveTo(xs[0], ys[0]);
    for (int i = 1; i < count; i++) {
      path.lineTo(xs[i], ys[i]);
    }
    if (closed) {
      path.closePath();
    }
    return path;
  }
}
