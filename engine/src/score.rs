//! Classic's score columns.

use serde::{Deserialize, Serialize};

/// The points and placings of a robot or a team, in classic's columns and not rounded.
///
/// Damage to teammates and to border sentries earns nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The sum of the six kinds of points, or 0 for a border sentry.
    #[serde(rename = "score")]
    pub total: f64,
    /// 50 points for each enemy that died while the robot lived.
    pub survival: f64,
    /// 10 points for each enemy, in each round that the robot survived and won.
    pub last_survivor_bonus: f64,
    /// A point for each unit of energy that its bullets took from enemies.
    pub bullet_damage: f64,
    /// For each enemy that its bullet killed, 20% of the damage that it and its teammates did to
    /// that enemy in the round.
    pub bullet_bonus: f64,
    /// Two points for each unit of energy that it took from enemies by ramming.
    pub ram_damage: f64,
    /// For each enemy that it killed by ramming, 30% of the damage that it and its teammates did to
    /// that enemy in the round.
    pub ram_bonus: f64,
    /// The number of rounds in which it outlived, or died together with, the last other entrant.
    pub firsts: u32,
    /// The number of rounds in which one other entrant outlived it.
    pub seconds: u32,
    /// The number of rounds in which two other entrants outlived it.
    pub thirds: u32,
}

impl Score {
    /// The sum of the six kinds of points, added in classic's order, which decides the last bit.
    pub(crate) fn points(&self) -> f64 {
        self.bullet_damage
            + self.ram_damage
            + self.survival
            + self.ram_bonus
            + self.bullet_bonus
            + self.last_survivor_bonus
    }

    pub(crate) fn plus(self, other: Score) -> Score {
        Score {
            total: self.total + other.total,
            survival: self.survival + other.survival,
            last_survivor_bonus: self.last_survivor_bonus + other.last_survivor_bonus,
            bullet_damage: self.bullet_damage + other.bullet_damage,
            bullet_bonus: self.bullet_bonus + other.bullet_bonus,
            ram_damage: self.ram_damage + other.ram_damage,
            ram_bonus: self.ram_bonus + other.ram_bonus,
            firsts: self.firsts + other.firsts,
            seconds: self.seconds + other.seconds,
            thirds: self.thirds + other.thirds,
        }
    }
}

/// An entrant's line in the results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The entrant's name, numbered if it is a team or has copies.
    pub name: String,
    /// Its rank by total score. 1 is best, and equal scores share a rank.
    pub rank: usize,
    /// Its score over the decided rounds. A team's is the sum of its members'.
    #[serde(flatten)]
    pub score: Score,
}

/// The outcome of one round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    /// The round's length, including the 150 turns that run on after it is decided.
    pub turns: u32,
    /// The name of the entrant that survived. `None` if the last robots died together, or only
    /// sentries were left.
    pub winner: Option<String>,
    /// Each entrant's points in this round, in the order in which the entrants were given.
    pub scores: Vec<f64>,
}
