//! The settings of one battle.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub width: u32,
    pub height: u32,
    pub rounds: u32,
    pub gun_cooling_rate: f64,
    /// After this many turns with hardly any damage, every robot starts to lose energy.
    pub inactivity_time: u32,
    pub hide_enemy_names: bool,
    pub sentry_border_size: u32,
    /// For the first robots, in every round. A spot that is taken gives way to a random one.
    pub start_positions: Vec<StartPosition>,
}

/// What is left out is drawn at random, once for the battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartPosition {
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub heading_degrees: Option<f64>,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            width: 800,
            height: 600,
            rounds: 10,
            gun_cooling_rate: 0.1,
            inactivity_time: 450,
            hide_enemy_names: false,
            sentry_border_size: 100,
            start_positions: Vec::new(),
        }
    }
}

/// Everything that is wrong with some [`Rules`].
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.join("; "))]
pub struct BadRules(pub Vec<String>);

impl Rules {
    pub fn validate(&self) -> Result<(), BadRules> {
        let mut faults = Vec::new();
        let mut require = |what: &str, value: f64, range: RangeInclusive<f64>| {
            if !range.contains(&value) {
                let (min, max) = range.into_inner();
                faults.push(format!("the {what} is {value}, but must be from {min} to {max}"));
            }
        };
        require("field's width", self.width.into(), 400.0..=5000.0);
        require("field's height", self.height.into(), 400.0..=5000.0);
        require("number of rounds", self.rounds.into(), 1.0..=1e6);
        require("gun cooling rate", self.gun_cooling_rate, 0.001..=100.0);
        require("inactivity time", self.inactivity_time.into(), 0.0..=i32::MAX.into());
        require("sentry border size", self.sentry_border_size.into(), 0.0..=5000.0);
        for start in &self.start_positions {
            require("start x", start.x.unwrap_or(0.0), 0.0..=5000.0);
            require("start y", start.y.unwrap_or(0.0), 0.0..=5000.0);
            require("start heading", start.heading_degrees.unwrap_or(0.0), 0.0..=360.0);
        }
        if faults.is_empty() { Ok(()) } else { Err(BadRules(faults)) }
    }
}
