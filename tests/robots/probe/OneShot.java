package probe;

/** Orders one shot and then ends its turns in the way that the round's number picks. */
public class OneShot extends Witness {
  @Override
  public void run() {
    coolGun();
    setFire(0.1);
    if (getRoundNum() == 0) {
      ahead(200);
    }
  }
}
