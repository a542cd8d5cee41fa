package tankard.runtime;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import robocode.Event;
import robocode.robotinterfaces.IInteractiveEvents;
import tankard.runtime.Layout.Input;

/** The making and delivery of key and mouse events, apart so that AWT loads only for them. */
final class Inputs {
  @SuppressWarnings("serial")
  private static final Component SOURCE = new Component() {};

  private Inputs() {}

  /** Queues the mailbox's {@code Input} record, unless it describes no valid event. */
  static void queue(Mailbox mailbox, EventQueue queue) {
    int id = mailbox.getInt(Input.ID);
    try {
      if (id >= KeyEvent.KEY_FIRST && id <= KeyEvent.KEY_LAST) {
        queueKey(id, mailbox, queue);
      } else {
        queueMouse(id, mailbox, queue);
      }
    } catch (IllegalArgumentException e) {
      // AWT refused the combination of fields.
    }
  }

  private static void queueKey(int id, Mailbox mailbox, EventQueue queue) {
    int code = id == KeyEvent.KEY_TYPED ? KeyEvent.VK_UNDEFINED : mailbox.getInt(Input.CODE);
    char character = (char) mailbox.getInt(Input.CHARACTER);
    KeyEvent key = new KeyEvent(SOURCE, id, 0, mailbox.getInt(Input.MODIFIERS), code, character);
    switch (id) {
      case KeyEvent.KEY_PRESSED ->
          queue.add(EventKind.KEY_PRESSED, new robocode.KeyPressedEvent(key));
      case KeyEvent.KEY_RELEASED ->
          queue.add(EventKind.KEY_RELEASED, new robocode.KeyReleasedEvent(key));
      default -> queue.add(EventKind.KEY_TYPED, new robocode.KeyTypedEvent(key));
    }
  }

  private static void queueMouse(int id, Mailbox mailbox, EventQueue queue) {
    int modifiers = mailbox.getInt(Input.MODIFIERS);
    int code = mailbox.getInt(Input.CODE);
    int x = mailbox.getInt(Input.X);
    int y = mailbox.getInt(Input.Y);
    MouseEvent mouse =
        id == MouseEvent.MOUSE_WHEEL
            ? new MouseWheelEvent(
                SOURCE,
                id,
                0,
                modifiers,
                x,
                y,
                x,
                y,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                3,
                code)
            : new MouseEvent(SOURCE, id, 0, modifiers, x, y, x, y, 1, false, code);
    switch (id) {
      case MouseEvent.MOUSE_CLICKED ->
          queue.add(EventKind.MOUSE_CLICKED, new robocode.MouseClickedEvent(mouse));
      case MouseEvent.MOUSE_DRAGGED ->
          queue.add(EventKind.MOUSE_DRAGGED, new robocode.MouseDraggedEvent(mouse));
      case MouseEvent.MOUSE_ENTERED ->
          queue.add(EventKind.MOUSE_ENTERED, new robocode.MouseEnteredEvent(mouse));
      case MouseEvent.MOUSE_EXITED ->
          queue.add(EventKind.MOUSE_EXITED, new robocode.MouseExitedEvent(mouse));
      case MouseEvent.MOUSE_MOVED ->
          queue.add(EventKind.MOUSE_MOVED, new robocode.MouseMovedEvent(mouse));
      case MouseEvent.MOUSE_PRESSED ->
          queue.add(EventKind.MOUSE_PRESSED, new robocode.MousePressedEvent(mouse));
      case MouseEvent.MOUSE_RELEASED ->
          queue.add(EventKind.MOUSE_RELEASED, new robocode.MouseReleasedEvent(mouse));
      case MouseEvent.MOUSE_WHEEL ->
          queue.add(EventKind.MOUSE_WHEEL_MOVED, new robocode.MouseWheelMovedEvent(mouse));
      default -> throw new IllegalArgumentException();
    }
  }

  static void deliver(Event event, IInteractiveEvents listener) {
    if (listener == null) {
      return;
    }
    if (event instanceof robocode.KeyEvent wrapped) {
      KeyEvent key = wrapped.getSourceEvent();
      switch (key.getID()) {
        case KeyEvent.KEY_PRESSED -> listener.onKeyPressed(key);
        case KeyEvent.KEY_RELEASED -> listener.onKeyReleased(key);
        default -> listener.onKeyTyped(key);
      }
      return;
    }
    MouseEvent mouse = ((robocode.MouseEvent) event).getSourceEvent();
    switch (mouse.getID()) {
      case MouseEvent.MOUSE_CLICKED -> listener.onMouseClicked(mouse);
      case MouseEvent.MOUSE_DRAGGED -> listener.onMouseDragged(mouse);
      case MouseEvent.MOUSE_ENTERED -> listener.onMouseEntered(mouse);
      case MouseEvent.MOUSE_EXITED -> listener.onMouseExited(mouse);
      case MouseEvent.MOUSE_MOVED -> listener.onMouseMoved(mouse);
      case MouseEvent.MOUSE_PRESSED -> listener.onMousePressed(mouse);
      case MouseEvent.MOUSE_RELEASED -> listener.onMouseReleased(mouse);
      default -> listener.onMouseWheelMoved((MouseWheelEvent) mouse);
    }
  }
}
