package probe;

/** Wins without a shot, then fires on every turn, up to the one in which it is halted. */
public class Saluter extends Witness {
  @Override
  public void run() {
    while (getOthers() > 0) {
      execute();
    }
    while (true) {
      fire(0.1);
    }
  }
}
