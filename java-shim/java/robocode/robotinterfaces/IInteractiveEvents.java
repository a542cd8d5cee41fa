package robocode.robotinterfaces;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;

/** Input from someone who watches a live battle. Positions are on the field. */
public interface IInteractiveEvents {

  /** A key has gone down. */
  void onKeyPressed(KeyEvent event);

  /** A key has come up. */
  void onKeyReleased(KeyEvent event);

  /** A character has been typed. */
  void onKeyTyped(KeyEvent event);

  /** A mouse button has been clicked. */
  void onMouseClicked(MouseEvent event);

  /** The pointer has entered the field. */
  void onMouseEntered(MouseEvent event);

  /** The pointer has left the field. */
  void onMouseExited(MouseEvent event);

  /** A mouse button has gone down. */
  void onMousePressed(MouseEvent event);

  /** A mouse button has come up. */
  void onMouseReleased(MouseEvent event);

  /** The pointer has moved. */
  void onMouseMoved(MouseEvent event);

  /** The pointer has moved with a button down. */
  void onMouseDragged(MouseEvent event);

  /** The mouse wheel has turned. */
  void onMouseWheelMoved(MouseWheelEvent event);
}
