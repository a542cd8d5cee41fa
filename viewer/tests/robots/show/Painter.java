package show;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import robocode.AdvancedRobot;

/** Drives in a circle, paints a test card, and reports its input. Its text is hostile. */
public class Painter extends AdvancedRobot {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)>\u001b[31m";

  private int paintings;

  @Override
  public void run() {
    setAllColors(Color.RED);
    out.println(HOSTILE);
    setDebugProperty("<b>key</b>", HOSTILE);
    while (true) {
      setDebugProperty("paintings", Integer.toString(paintings));
      setAhead(100);
      setTurnRight(10);
      execute();
    }
  }

  @Override
  public void onPaint(Graphics2D g) {
    paintings++;
    g.setColor(Color.MAGENTA);
    g.fillRect(20, 20, 40, 40);
    g.fillArc(100, 20, 80, 80, 0, 90);
    g.fillPolygon(new int[] {200, 260, 200}, new int[] {20, 20, 80}, 3);

    g.setColor(Color.CYAN);
    g.setStroke(
        new BasicStroke(
            12, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 10, new float[] {20, 20}, 0));
    g.draw(new Line2D.Double(300, 40, 400, 40));

    g.setColor(Color.YELLOW);
    AffineTransform plain = g.getTransform();
    g.translate(500, 40);
    g.rotate(Math.PI / 2);
    g.fillRect(0, 0, 60, 10);
    g.setTransform(plain);

    g.setClip(600, 20, 20, 40);
    g.fillOval(600, 20, 40, 40);
    g.setClip(null);
    g.setFont(new Font(Font.MONOSPACED, Font.BOLD, 16));
    g.drawString(HOSTILE, 20, 570);
  }

  @Override
  public void onKeyPressed(KeyEvent event) {
    out.println("key " + event.getKeyCode());
  }

  @Override
  public void onMousePressed(MouseEvent event) {
    out.println(
        "button "
            + event.getButton()
            + " at "
            + Math.round(event.getX() / 10f)
            + "0, "
            + Math.round(event.getY() / 10f)
            + "0");
  }
}
