package tankard.hooks;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/**
 * The list that keeps alive what a robot holds only weakly, since the moment of a collection does
 * not repeat. The list is held softly: the JVM is set to clear it only when the heap is full, and
 * then the battle is marked.
 */
public final class WeakReferents {
  private static SoftReference<List<Object>> pinned;

  private WeakReferents() {}

  static synchronized void beginBattle() {
    pinned = null;
  }

  public static synchronized void pin(Object object) {
    if (pinned == null) {
      pinned = new SoftReference<>(new ArrayList<>());
    }
    List<Object> list = pinned.get();
    if (list != null) {
      list.add(object);
    }
  }

  static synchronized void endRound() {
    if (pinned != null && pinned.refersTo(null)) {
      Refusals.mark("the clearing of weak references in a full heap");
    }
  }
}
