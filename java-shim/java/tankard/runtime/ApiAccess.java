package tankard.runtime;

import robocode.Bullet;
import robocode.Event;
import robocode.RobotStatus;

/** What the runtime may do to the API's objects, and robots may not. */
@SuppressWarnings("this-escape")
public abstract class ApiAccess {
  private static ApiAccess instance;

  /** Only the first instance counts, and that is the API's own. */
  protected ApiAccess() {
    if (instance == null) {
      instance = this;
    }
  }

  static ApiAccess get() {
    if (instance == null) {
      try {
        Class.forName("robocode.RuntimeAccess");
      } catch (ClassNotFoundException e) {
        throw new AssertionError(e);
      }
    }
    return instance;
  }

  /** Dates an event no earlier than {@code time}, after which the robot cannot change it. */
  public abstract void enqueue(Event event, long time);

  /** Sets the priority, even of a queued event. The system's events keep theirs. */
  public abstract void setPriority(Event event, int priority);

  /** Moves a bullet that the robot holds. */
  public abstract void update(Bullet bullet, double x, double y, String victim, boolean active);

  /** Angles are in radians. The radar's remaining turn comes before the gun's. */
  public abstract RobotStatus newStatus(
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
      long time);
}
