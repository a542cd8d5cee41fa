package robocode;

import tankard.runtime.ApiAccess;

/** The runtime's way into this package's hidden methods. Loading the class installs it. */
final class RuntimeAccess extends ApiAccess {
  static {
    new RuntimeAccess();
  }

  private RuntimeAccess() {}

  @Override
  public void enqueue(Event event, long time) {
    event.enqueue(time);
  }

  @Override
  public void setPriority(Event event, int priority) {
    event.prioritize(priority);
  }

  @Override
  public void update(Bullet bullet, double x, double y, String victim, boolean active) {
    bullet.follow(x, y, victim, active);
  }

  @Override
  public RobotStatus newStatus(
      double energy,
      double x,
      double y,
      double bodyHeading,
      double gunHeading,
      double radarHeading,
      double velocity,
      double bodyTurnRemaining,
      double radarTurnRemaining,
      double gunTurnRemaining,
      double distanceRemaining,
      double gunHeat,
      int others,
      int numSentries,
      int roundNum,
      int numRounds,
      long time) {
    return new RobotStatus(
        energy,
        x,
        y,
        bodyHeading,
        gunHeading,
        radarHeading,
        velocity,
        bodyTurnRemaining,
        radarTurnRemaining,
        gunTurnRemaining,
        distanceRemaining,
        gunHeat,
        others,
        numSentries,
        roundNum,
        numRounds,
        time);
  }
}
