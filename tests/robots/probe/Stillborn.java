package probe;

/** Cannot even be loaded. */
public class Stillborn extends Witness {
  private static final int FAULT = Integer.parseInt("no number");

  @Override
  public void run() {
    ahead(FAULT);
  }
}
