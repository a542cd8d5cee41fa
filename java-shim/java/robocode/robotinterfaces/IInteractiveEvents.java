package robocode.robotinterfaces;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;

/**
 * The handlers of input from someone who watches the battle live. Positions are in the field's
 * pixels, with (0, 0) at the bottom left.
 */
public interface IInteractiveEvents {

  /** Called when the person watching presses a key. */
  void onKeyPressed(KeyEvent event);

  /** Called when the person watching lets go of a key. */
  void onKeyReleased(KeyEvent event);

  /** Called when the person watching types a character. */
  void onKeyTyped(KeyEvent event);

  /** Called when the person watching clicks on the field. */
  void onMouseClicked(MouseEvent event);

  /** Called when the pointer enters the field. */
  void onMouseEntered(MouseEvent event);

  /** Called when the pointer leaves the field. */
  void onMouseExited(MouseEvent event);

  /** Called when a mouse button goes down over the field. */
  void onMousePressed(MouseEvent event);

  /** Called when a mouse button comes up. */
  void onMouseReleased(MouseEvent event);

  /** Called when the pointer moves over the field with no button down. */
  void onMouseMoved(MouseEvent event);

  /** Called when the pointer moves with a button down. */
  void onMouseDragged(MouseEvent event);

  /** Called when the mouse wheel turns. */
  void onMouseWheelMoved(MouseWheelEvent event);
}
