import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;

/** Writes out what the shim's canvas records of two turns: a sketch, and far too much. */
final class Sketch {
  private Sketch() {}

  public static void main(String[] arguments) throws Exception {
    Class<?> canvas = Class.forName("tankard.paint.Canvas");
    Graphics2D g = (Graphics2D) canvas.getConstructor().newInstance();
    g.drawString("unwatched", 0, 0);
    canvas.getMethod("setRecording", boolean.class).invoke(g, true);
    g.setColor(new Color(0x80112233, true));
    g.setComposite(AlphaComposite.SrcOver.derive(0.5f));
    g.setStroke(new BasicStroke(2, 0, 0, 10, new float[] {4, 2}, 0));
    g.setFont(new Font("Dialog", Font.BOLD, 14));
    g.translate(10, 20);
    g.scale(2, 3);
    g.setClip(0, 0, 50, 60);
    g.drawLine(1, 2, 3, 4);
    g.fillOval(10, 10, 20, 20);
    g.fillArc(10, 10, 20, 20, 90, 180);
    g.setTransform(new AffineTransform());
    g.drawPolygon(new int[] {1, 3}, new int[] {2, 4}, 2);
    g.drawString("é<b>", 1, 2);
    System.out.write((byte[]) canvas.getMethod("takeRecording").invoke(g));
    for (int line = 0; line < 10_000; line++) {
      g.drawLine(1, 2, 3, 4);
    }
    System.out.write((byte[]) canvas.getMethod("takeRecording").invoke(g));
    System.out.flush();
  }
}
