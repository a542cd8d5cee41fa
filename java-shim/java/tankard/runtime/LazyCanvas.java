package tankard.runtime;

import java.awt.Graphics2D;
import tankard.paint.Canvas;

/** A robot's {@link Canvas}, which is slow to load and so is made only when first needed. */
final class LazyCanvas {
  private Canvas canvas;
  private boolean watched;

  boolean isWatched() {
    return watched;
  }

  void setWatched(boolean watched) {
    this.watched = watched;
    if (canvas != null) {
      canvas.setRecording(watched);
    }
  }

  Graphics2D graphics() {
    if (canvas == null) {
      canvas = new Canvas();
      canvas.setRecording(watched);
    }
    return canvas;
  }

  void writeTo(Mailbox mailbox) {
    byte[] painting = watched && canvas != null ? canvas.takeRecording() : null;
    if (painting != null) {
      mailbox.add(Layout.Painting.TAG, Layout.Painting.BYTES, painting);
    }
  }
}
