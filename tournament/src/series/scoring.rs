//! What a battle is worth to the challenger, who is entered first.

use serde::Serialize;
use tankard_arena::BattleResult;
use tankard_engine::Score;

use super::Scale;

/// How a battle is scored for the challenger. These are RoboRunner's modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Scoring {
    /// Its share of both sides' points.
    #[default]
    PercentScore,
    /// Its share of the rounds that either side won.
    SurvivalFirsts,
    /// Its share of both sides' survival points.
    SurvivalScore,
    /// The damage that its bullets did in a round.
    BulletDamage,
    /// 100 less the damage that the opponent's bullets did in a round.
    MovementChallenge,
}

/// Own points as a percentage of both sides' points.
pub fn share(own: f64, other: f64) -> f64 {
    if own + other == 0.0 { 50.0 } else { 100.0 * own / (own + other) }
}

impl Scoring {
    /// The score of the first entrant. In a melee, it is the mean over the opponents.
    pub fn score(self, battle: &BattleResult) -> f64 {
        let (own, others) = (&battle.results[0].score, &battle.results[1..]);
        let rounds = battle.rounds.len() as f64;
        let against = |other: &Score| match self {
            Scoring::PercentScore => share(own.total, other.total),
            Scoring::SurvivalFirsts => share(own.firsts.into(), other.firsts.into()),
            Scoring::SurvivalScore => share(own.survival, other.survival),
            Scoring::BulletDamage => own.bullet_damage / rounds,
            Scoring::MovementChallenge => 100.0 - other.bullet_damage / rounds,
        };
        others.iter().map(|other| against(&other.score)).sum::<f64>() / others.len() as f64
    }

    /// What a battle can score in this mode.
    pub fn scale(self) -> Scale {
        match self {
            Scoring::BulletDamage => Scale { least: 0.0, ..Scale::default() },
            Scoring::MovementChallenge => Scale { most: 100.0, ..Scale::default() },
            _ => Scale::PERCENT,
        }
    }

    /// Its name, for the heading of a column.
    pub fn title(self) -> &'static str {
        match self {
            Scoring::PercentScore => "APS",
            Scoring::SurvivalFirsts => "Survival firsts",
            Scoring::SurvivalScore => "Survival score",
            Scoring::BulletDamage => "Bullet damage",
            Scoring::MovementChallenge => "Energy conserved",
        }
    }
}

/// The percentage of rounds that the challenger won.
pub(super) fn survival(battle: &BattleResult) -> f64 {
    100.0 * f64::from(battle.results[0].score.firsts) / battle.rounds.len() as f64
}
