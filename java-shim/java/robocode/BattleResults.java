package robocode;

import java.io.Serializable;

/** What one robot scored in a battle. The getters round points to whole numbers. */
public class BattleResults implements Serializable, Comparable<BattleResults> {
  /** The version of the serialized form. */
  protected static final long serialVersionUID = 1L;

  /** The value of {@link #getTeamLeaderName}. */
  protected String teamLeaderName;

  /** The value of {@link #getRank}. */
  protected int rank;

  /** The value of {@link #getScore}, not rounded. */
  protected double score;

  /** The value of {@link #getSurvival}, not rounded. */
  protected double survival;

  /** The value of {@link #getLastSurvivorBonus}, not rounded. */
  protected double lastSurvivorBonus;

  /** The value of {@link #getBulletDamage}, not rounded. */
  protected double bulletDamage;

  /** The value of {@link #getBulletDamageBonus}, not rounded. */
  protected double bulletDamageBonus;

  /** The value of {@link #getRamDamage}, not rounded. */
  protected double ramDamage;

  /** The value of {@link #getRamDamageBonus}, not rounded. */
  protected double ramDamageBonus;

  /** The value of {@link #getFirsts}. */
  protected int firsts;

  /** The value of {@link #getSeconds}. */
  protected int seconds;

  /** The value of {@link #getThirds}. */
  protected int thirds;

  /** Creates results from the values that the getters will give. */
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

  /** The name of the robot, or of its team. */
  public String getTeamLeaderName() {
    return teamLeaderName;
  }

  /** The robot's place among all the battle's robots, where 1 is best. */
  public int getRank() {
    return rank;
  }

  /** The total score, which is the sum of the six kinds of points. */
  public int getScore() {
    return rounded(score);
  }

  /** The points for surviving: 50 for each enemy that died while the robot was alive. */
  public int getSurvival() {
    return rounded(survival);
  }

  /** The points for being alive when a round is won: 10 for each enemy. */
  public int getLastSurvivorBonus() {
    return rounded(lastSurvivorBonus);
  }

  /** The points for bullets: 1 for each unit of energy that they took from enemies. */
  public int getBulletDamage() {
    return rounded(bulletDamage);
  }

  /** The points for kills by bullet: 20% of the damage done to the victim in that round. */
  public int getBulletDamageBonus() {
    return rounded(bulletDamageBonus);
  }

  /** The points for ramming: 2 for each unit of energy that it took from enemies. */
  public int getRamDamage() {
    return rounded(ramDamage);
  }

  /** The points for kills by ramming: 30% of the damage done to the victim in that round. */
  public int getRamDamageBonus() {
    return rounded(ramDamageBonus);
  }

  /** How many rounds ended in first place, which goes to the last one alive. */
  public int getFirsts() {
    return firsts;
  }

  /** How many rounds ended in second place. */
  public int getSeconds() {
    return seconds;
  }

  /** How many rounds ended in third place. */
  public int getThirds() {
    return thirds;
  }

  /** Orders results by their exact total score, lowest first. */
  @Override
  public int compareTo(BattleResults other) {
    return Double.compare(score, other.score);
  }

  /** Whether the other object is a result of the same class with exactly the same total score. */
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
