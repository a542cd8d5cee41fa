//! The settings of one battle.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The settings of one battle, such as the field's size and the number of rounds. The defaults are
/// classic's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// The field's width, from 400 to 5,000. The default is 800.
    pub width: u32,
    /// The field's height, from 400 to 5,000. The default is 600.
    pub height: u32,
    /// The number of rounds, from 1 to 1,000,000. The default is 10.
    pub rounds: u32,
    /// The heat that a gun loses in each turn, from 0.001 to 100. The default is 0.1.
    pub gun_cooling_rate: f64,
    /// How many turns may pass in which the robots lose less than 10 energy between them. After
    /// that, each loses 0.1 a turn. The default is 450.
    pub inactivity_time: u32,
    /// Whether robots see their enemies' names as `#` and a number. The default is false.
    pub hide_enemy_names: bool,
    /// The width of the strip along the walls in which border sentries move and do harm, up to
    /// 5,000. The default is 100.
    pub sentry_border_size: u32,
    /// Where the first robots start in every round. The other robots, and any whose spot is taken,
    /// start at random.
    pub start_positions: Vec<StartPosition>,
}

/// Where one robot starts. Each `None` is drawn at random, once for the whole battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartPosition {
    /// The distance of its centre east of the left wall, from 0 to 5,000.
    pub x: Option<f64>,
    /// The distance of its centre north of the bottom wall, from 0 to 5,000.
    pub y: Option<f64>,
    /// The heading of its body, gun and radar, from 0 to 360 degrees clockwise from north.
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

/// The error for [`Rules`] that are out of range, with one message for each fault.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.join("; "))]
#[non_exhaustive]
pub struct RulesError(pub Vec<String>);

impl Rules {
    /// Checks that every setting is in its range. The error lists all that are not.
    pub fn validate(&self) -> Result<(), RulesError> {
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
        if faults.is_empty() { Ok(()) } else { Err(RulesError(faults)) }
    }
}
