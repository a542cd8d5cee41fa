package tankard.paint;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.HeadlessException;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.util.Map;

/**
 * The part of {@link Canvas} that holds the colour, stroke, font and hints. Getters answer as
 * classic's do, faults included, and the same whether or not anyone watches. Whatever is costly to
 * load is made on first use.
 */
abstract class StyleState extends Graphics2D {
  /** This turn's painting, or null if nothing is being recorded. */
  Painting painting;

  private Color color = Color.BLACK;
  private Paint paint = Color.BLACK;
  private Color background = new Color(0xEEEEEE);
  private Stroke stroke = new BasicStroke();
  private Composite composite = AlphaComposite.SrcOver;
  private Font font;
  private boolean hasFont;
  private RenderingHints hints;

  @Override
  public Color getColor() {
    return color;
  }

  @Override
  public void setColor(Color color) {
    this.color = color;
    recordColor(color);
  }

  @Override
  public Paint getPaint() {
    return paint;
  }

  @Override
  public void setPaint(Paint paint) {
    this.paint = paint;
    recordColor(paint);
  }

  @Override
  public Color getBackground() {
    return background;
  }

  @Override
  public void setBackground(Color background) {
    this.background = background;
  }

  @Override
  public Stroke getStroke() {
    return stroke;
  }

  @Override
  public void setStroke(Stroke stroke) {
    this.stroke = stroke;
    if (painting != null && stroke instanceof BasicStroke basic) {
      painting.stroke(basic);
    }
  }

  @Override
  public Composite getComposite() {
    return composite;
  }

  @Override
  public void setComposite(Composite composite) {
    this.composite = composite;
    if (painting != null && composite instanceof AlphaComposite alpha) {
      painting.opacity(alpha.getAlpha());
    }
  }

  @Override
  public Font getFont() {
    if (!hasFont) {
      font = new Font(Font.DIALOG, Font.PLAIN, 11);
      hasFont = true;
    }
    return font;
  }

  @Override
  public void setFont(Font font) {
    this.font = font;
    hasFont = true;
    if (painting != null && font != null) {
      painting.font(font);
    }
  }

  @Override
  public FontMetrics getFontMetrics(Font font) {
    return new EstimatedMetrics(font);
  }

  @Override
  public FontRenderContext getFontRenderContext() {
    Object fractional = getRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS);
    return new FontRenderContext(
        null, false, fractional == RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  @Override
  public RenderingHints getRenderingHints() {
    if (hints == null) {
      hints =
          new RenderingHints(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
      hints.put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_OFF);
      hints.put(RenderingHints.KEY_RENDERING, RenderingHints.VALUE_RENDER_DEFAULT);
      hints.put(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_DEFAULT);
      hints.put(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_DEFAULT);
    }
    return hints;
  }

  @Override
  public Object getRenderingHint(RenderingHints.Key key) {
    return getRenderingHints().get(key);
  }

  @Override
  public void setRenderingHint(RenderingHints.Key key, Object value) {
    getRenderingHints().put(key, value);
  }

  @Override
  public void addRenderingHints(Map<?, ?> added) {
    getRenderingHints().putAll(added);
  }

  @Override
  public void setRenderingHints(Map<?, ?> replacement) {
    getRenderingHints().clear();
    addRenderingHints(replacement);
  }

  @Override
  public void setPaintMode() {}

  @Override
  public void setXORMode(Color other) {}

  @Override
  public void dispose() {}

  /** Throws, as classic's does. A robot that calls this outside {@code onPaint} is disabled. */
  @Override
  public Graphics create() {
    throw new NullPointerException("a robot's Graphics cannot be copied");
  }

  @Override
  public GraphicsConfiguration getDeviceConfiguration() {
    throw new HeadlessException();
  }

  private void recordColor(Paint wanted) {
    if (painting != null && wanted instanceof Color plain) {
      painting.color(plain.getRGB());
    }
  }
}
