package probe;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sends its own class, and messages on both sides of the limit on size. */
public class Courier extends Witness {
  private static final class Parcel implements Serializable {
    private static final long serialVersionUID = 1;
    private final byte[] contents;

    Parcel(int size) {
      contents = new byte[size];
    }

    @Override
    public String toString() {
      return "a parcel of " + contents.length;
    }
  }

  @Override
  public void run() {
    say("teammates", Arrays.toString(getTeammates()), isTeammate(getName()), isTeammate("nobody"));
    for (int size : new int[] {0, 32_000, 33_000}) {
      attempt("sending " + size, () -> broadcastMessage(new Parcel(size)));
      execute();
    }
    attempt("sending to itself", () -> sendMessage(getName(), "note"));
    attempt("sending null", () -> broadcastMessage(null));
    attempt(
        "sending what cannot be serialized",
        () -> broadcastMessage(new ArrayList<>(List.of(this))));
  }
}
