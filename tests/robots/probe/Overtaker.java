package probe;

/** Fires a slow bullet, then a fast one from further along that cuts through its path. */
public class Overtaker extends Witness {
  @Override
  public void run() {
    setAdjustGunForRobotTurn(true);
    coolGun();
    fire(3);
    for (int i = 0; i < 20; i++) {
      // The gun cools at once in this battle. The shots fan across the first one's line.
      setAhead(i % 4 < 2 ? 2 : -2);
      setTurnGunRight(i % 2 == 0 ? 1 : -1);
      fire(i % 2 == 0 ? 0.1 : 3);
    }
  }
}
