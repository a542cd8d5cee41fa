//! Classic's score columns.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The sum of the six kinds of points, or 0 for a border sentry.
    #[serde(rename = "score")]
    pub total: f64,
    pub survival: f64,
    pub last_survivor_bonus: f64,
    pub bullet_damage: f64,
    pub bullet_bonus: f64,
    pub ram_damage: f64,
    pub ram_bonus: f64,
    pub firsts: u32,
    pub seconds: u32,
    pub thirds: u32,
}

impl Score {
    /// Summed in classic's order, which decides the last bit.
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

/// A entrant's line in the results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: String,
    /// 1 is best, and equal scores share a rank.
    pub rank: usize,
    #[serde(flatten)]
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    /// Including the turns that run on after the round is decided.
    pub turns: u32,
    /// None if the last robots died together.
    pub winner: Option<String>,
    /// In entry order.
    pub scores: Vec<f64>,
}
