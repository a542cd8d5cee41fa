package tankard.paint;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import java.text.CharacterIterator;

/**
 * Font metrics that size a text by its length alone, so that they need no font file and agree on
 * every machine.
 */
final class EstimatedMetrics extends FontMetrics {
  private static final long serialVersionUID = 1L;
  private static final double WIDTH_PER_POINT = 0.55;

  EstimatedMetrics(Font font) {
    super(font);
  }

  @Override
  public int charWidth(char character) {
    return widthOf(1);
  }

  @Override
  public int charWidth(int codePoint) {
    return widthOf(1);
  }

  @Override
  public int charsWidth(char[] text, int offset, int length) {
    return widthOf(length);
  }

  @Override
  public Rectangle2D getStringBounds(String text, Graphics context) {
    return boundsOf(text.length());
  }

  @Override
  public Rectangle2D getStringBounds(String text, int from, int to, Graphics context) {
    return boundsOf(to - from);
  }

  @Override
  public Rectangle2D getStringBounds(char[] text, int from, int to, Graphics context) {
    return boundsOf(to - from);
  }

  @Override
  public Rectangle2D getStringBounds(CharacterIterator text, int from, int to, Graphics context) {
    return boundsOf(to - from);
  }

  @Override
  public Rectangle2D getMaxCharBounds(Graphics context) {
    return boundsOf(1);
  }

  private Rectangle2D boundsOf(int characters) {
    return new Rectangle2D.Float(0, -getAscent(), widthOf(characters), getHeight());
  }

  private int widthOf(int characters) {
    return font == null ? 0 : (int) Math.round(characters * font.getSize2D() * WIDTH_PER_POINT);
  }
}
