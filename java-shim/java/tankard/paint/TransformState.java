package tankard.paint;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;

/**
 * The part of {@link Canvas} that holds the transform and the clip. The getters remember them, but
 * as in classic each turn's picture starts without them. Also as in classic, asking for the bounds
 * of an absent clip, or narrowing it, throws.
 */
abstract class TransformState extends StyleState {
  private AffineTransform transform = new AffineTransform();
  private Shape clip;

  @Override
  public AffineTransform getTransform() {
    return (AffineTransform) transform.clone();
  }

  @Override
  public void setTransform(AffineTransform replacement) {
    transform = replacement;
    if (painting != null && replacement != null) {
      painting.matrix(Painting.SET_TRANSFORM, replacement);
    }
  }

  @Override
  public void translate(int x, int y) {
    translate((double) x, y);
  }

  @Override
  public void transform(AffineTransform step) {
    transform.concatenate(step);
    if (painting != null) {
      painting.matrix(Painting.TRANSFORM, step);
    }
  }

  @Override
  public void translate(double x, double y) {
    transform.translate(x, y);
    if (painting != null) {
      painting.matrix(Painting.TRANSFORM, AffineTransform.getTranslateInstance(x, y));
    }
  }

  @Override
  public void rotate(double radians) {
    transform.rotate(radians);
    if (painting != null) {
      painting.matrix(Painting.TRANSFORM, AffineTransform.getRotateInstance(radians));
    }
  }

  @Override
  public void rotate(double radians, double x, double y) {
    transform.rotate(radians, x, y);
    if (painting != null) {
      painting.matrix(Painting.TRANSFORM, AffineTransform.getRotateInstance(radians, x, y));
    }
  }

  @Override
  public void scale(double x, double y) {
    transform.scale(x, y);
    if (painting != null) {
      painting.matrix(Painting.TRANSFORM, AffineTransform.getScaleInstance(x, y));
    }
  }

  @Override
  public void shear(double x, double y) {
    transform.shear(x, y);
    if (painting != null) {
      painting.matrix(Painting.TRANSFORM, AffineTransform.getShearInstance(x, y));
    }
  }

  @Override
  public Shape getClip() {
    return clip;
  }

  @Override
  public Rectangle getClipBounds() {
    return clip.getBounds();
  }

  @Override
  public Rectangle getClipBounds(Rectangle result) {
    result.setBounds(getClipBounds());
    return getClipBounds();
  }

  @Override
  public void setClip(int x, int y, int width, int height) {
    setClip(new Rectangle(x, y, width, height));
  }

  @Override
  public void setClip(Shape replacement) {
    clip = replacement;
    if (painting != null) {
      painting.unclip();
      if (replacement != null) {
        painting.shape(Painting.CLIP, replacement);
      }
    }
  }

  @Override
  public void clipRect(int x, int y, int width, int height) {
    Shape rectangle = new Rectangle(x, y, width, height);
    narrowClip(rectangle, new Area(rectangle));
  }

  @Override
  public void clip(Shape shape) {
    if (shape == null) {
      setClip(null);
    } else {
      narrowClip(shape, new Area(shape).createTransformedArea(transform));
    }
  }

  @Override
  public boolean hitClip(int x, int y, int width, int height) {
    return clip != null && clip.intersects(x, y, width, height);
  }

  @Override
  public boolean hit(Rectangle target, Shape shape, boolean onStroke) {
    Shape inked = onStroke && getStroke() != null ? getStroke().createStrokedShape(shape) : shape;
    Area covered = new Area(transform.createTransformedShape(inked));
    if (clip != null) {
      covered.intersect(new Area(clip));
    }
    return covered.intersects(target);
  }

  private void narrowClip(Shape drawn, Area kept) {
    Area narrowed = new Area(clip);
    narrowed.intersect(kept);
    clip = narrowed;
    if (painting != null) {
      painting.shape(Painting.CLIP, drawn);
    }
  }
}
