package probe;

/** Its properties say that it was packaged before 1.8.2.0, so asking for a file creates none. */
public class Veteran extends Witness {
  @Override
  public void run() {
    say("created:", getDataFile("new.txt").exists());
  }
}
