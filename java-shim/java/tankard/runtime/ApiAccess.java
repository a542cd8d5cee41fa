package tankard.runtime;

import robocode.Bullet;
import robocode.Event;
import robocode.RobotStatus;

/**
 * The operations on the API's objects that the runtime needs and robots must not have. {@code
 * robocode.RuntimeAccess} implements them, from inside the API's package.
 */
@SuppressWarnings("this-escape")
public abstract class ApiAccess {
  private static ApiAccess instance;

  /** Installs the first instance, which is the API's own, and ignores any other. */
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

  /** Sets the priority, even of a queued event. System events keep theirs. */
  public abstract void setPriority(Event event, int priority);

  /** Moves a bullet that the robot holds. */
  public abstract void update(Bullet bullet, double x, double y, String victim, boolean active);

  /** Creates a status. Angles are in radians, and the radar's remaining turn precedes the gun's. */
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
