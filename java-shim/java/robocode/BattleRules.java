package robocode;

import java.io.Serializable;

/** The settings of a battle. Robots can name this class, but are never given an instance. */
public final class BattleRules implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int battlefieldWidth;
  private final int battlefieldHeight;
  private final int numRounds;
  private final double gunCoolingRate;
  private final long inactivityTime;
  private final boolean hideEnemyNames;
  private final int sentryBorderSize;

  BattleRules(
      int battlefieldWidth,
      int battlefieldHeight,
      int numRounds,
      double gunCoolingRate,
      long inactivityTime,
      boolean hideEnemyNames,
      int sentryBorderSize) {
    this.battlefieldWidth = battlefieldWidth;
    this.battlefieldHeight = battlefieldHeight;
    this.numRounds = numRounds;
    this.gunCoolingRate = gunCoolingRate;
    this.inactivityTime = inactivityTime;
    this.hideEnemyNames = hideEnemyNames;
    this.sentryBorderSize = sentryBorderSize;
  }

  /** The width of the field, in pixels. */
  public int getBattlefieldWidth() {
    return battlefieldWidth;
  }

  /** The height of the field, in pixels. */
  public int getBattlefieldHeight() {
    return battlefieldHeight;
  }

  /** How many rounds the battle has. */
  public int getNumRounds() {
    return numRounds;
  }

  /** The heat that a gun loses in each turn. */
  public double getGunCoolingRate() {
    return gunCoolingRate;
  }

  /** How many turns may pass with little energy lost before every robot starts to be drained. */
  public long getInactivityTime() {
    return inactivityTime;
  }

  /** Whether events give stand-ins for enemies' names. */
  public boolean getHideEnemyNames() {
    return hideEnemyNames;
  }

  /** The width in pixels of the strip along the walls where a {@link BorderSentry} does damage. */
  public int getSentryBorderSize() {
    return sentryBorderSize;
  }
}
