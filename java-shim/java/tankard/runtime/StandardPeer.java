package tankard.runtime;

import robocode.robotinterfaces.peer.IStandardRobotPeer;

/** The peer of a plain {@code Robot}. It adds the radar, independent turning, stop and resume. */
class StandardPeer extends BasicPeer implements IStandardRobotPeer {
  private boolean stopped;
  private double savedDistance;
  private double savedBodyTurn;
  private double savedGunTurn;
  private double savedRadarTurn;

  StandardPeer(Turns turns) {
    super(turns);
  }

  /** Starts the round as if stopped, with whatever the last round saved, as classic does. */
  @Override
  void startRound() {
    super.startRound();
    stopped = true;
  }

  final void suspend(boolean overwrite) {
    if (overwrite || !stopped) {
      savedDistance = getDistanceRemaining();
      savedBodyTurn = getBodyTurnRemaining();
      savedGunTurn = getGunTurnRemaining();
      savedRadarTurn = getRadarTurnRemaining();
    }
    stopped = true;
    commands.distance = commands.bodyTurn = commands.gunTurn = commands.radarTurn = 0;
  }

  final void restore() {
    if (stopped) {
      stopped = false;
      commands.distance = savedDistance;
      commands.bodyTurn = savedBodyTurn;
      commands.gunTurn = savedGunTurn;
      commands.radarTurn = savedRadarTurn;
    }
  }

  @Override
  public void stop(boolean overwrite) {
    suspend(overwrite);
    execute();
  }

  @Override
  public void resume() {
    restore();
    execute();
  }

  @Override
  public void turnRadar(double radians) {
    commands.radarTurn = radians;
    do {
      turns.execute(Layout.NEXT_RADAR_TURN_DONE);
    } while (getRadarTurnRemaining() != 0);
  }

  @Override
  public void setAdjustGunForBodyTurn(boolean on) {
    turns.countSet();
    commands.set(Layout.ADJUST_GUN_FOR_BODY, on);
  }

  @Override
  public void setAdjustRadarForGunTurn(boolean on) {
    turns.countSet();
    long follower = commands.radarForBodyChosen ? 0 : Layout.ADJUST_RADAR_FOR_BODY;
    commands.set(Layout.ADJUST_RADAR_FOR_GUN | follower, on);
  }

  @Override
  public void setAdjustRadarForBodyTurn(boolean on) {
    turns.countSet();
    commands.set(Layout.ADJUST_RADAR_FOR_BODY, on);
    commands.radarForBodyChosen = true;
  }
}
