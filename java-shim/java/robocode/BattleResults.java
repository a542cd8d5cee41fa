package robocode;

import java.io.Serializable;

/** What one robot or team scored in a battle. Getters round; comparison is by the exact score. */
public class BattleResults implements Serializable, Comparable<BattleResults> {
  protected static final long serialVersionUID = 1L;

  protected String teamLeaderName;
  protected int rank;
  protected double score;
  protected double survival;
  protected double lastSurvivorBonus;
  protected double bulletDamage;
  protected double bulletDamageBonus;
  protected double ramDamage;
  protected double ramDamageBonus;
  protected int firsts;
  protected int seconds;
  protected int thirds;

  public BattleResults(
      String teamLeaderName,
      int rank,
      double score,
      double survival,
      double lastSurvivorBonus,
      double bulletDamage,
      double bulletDamageBonus,
      double ramDamage,
      double ramDamageBonus,
      int firsts,
      int seconds,
      int thirds) {
    this.teamLeaderName = teamLeaderName;
    this.rank = rank;
    this.score = score;
    this.survival = survival;
    this.lastSurvivorBonus = lastSurvivorBonus;
    this.bulletDamage = bulletDamage;
    this.bulletDamageBonus = bulletDamageBonus;
    this.ramDamage = ramDamage;
    this.ramDamageBonus = ramDamageBonus;
    this.firsts = firsts;
    this.seconds = seconds;
    this.thirds = thirds;
  }

  public String getTeamLeaderName() {
    return teamLeaderName;
  }

  public int getRank() {
    return rank;
  }

  public int getScore() {
    return rounded(score);
  }

  public int getSurvival() {
    return rounded(survival);
  }

  public int getLastSurvivorBonus() {
    return rounded(lastSurvivorBonus);
  }

  public int getBulletDamage() {
    return rounded(bulletDamage);
  }

  public int getBulletDamageBonus() {
    return rounded(bulletDamageBonus);
  }

  public int getRamDamage() {
    return rounded(ramDamage);
  }

  public int getRamDamageBonus() {
    return rounded(ramDamageBonus);
  }

  public int getFirsts() {
    return firsts;
  }

  public int getSeconds() {
    return seconds;
  }

  public int getThirds() {
    return thirds;
  }

  @Override
  public int compareTo(BattleResults other) {
    return Double.compare(score, other.score);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof BattleResults results
        && results.getClass() == getClass()
        && Double.compare(score, results.score) == 0;
  }

  @Override
  public int hashCode() {
    return 31 + Double.hashCode(score);
  }

  private static int rounded(double points) {
    return (int) (points + 0.5);
  }
}
