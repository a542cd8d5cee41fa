//! What a robot answers when it is woken.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::physics::{MAX_TURN_RATE, MAX_VELOCITY};

/// Standing orders. The engine counts the distance and angles down as it carries them out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Commands {
    pub distance: f64,
    pub body_turn: f64,
    pub gun_turn: f64,
    pub radar_turn: f64,
    pub max_velocity: f64,
    pub max_turn_rate: f64,
    pub adjust_gun_for_body: bool,
    pub adjust_radar_for_gun: bool,
    pub adjust_radar_for_body: bool,
    /// Scan even if nothing moves.
    pub scan: bool,
}

impl Default for Commands {
    fn default() -> Commands {
        Commands {
            distance: 0.0,
            body_turn: 0.0,
            gun_turn: 0.0,
            radar_turn: 0.0,
            max_velocity: MAX_VELOCITY,
            max_turn_rate: MAX_TURN_RATE,
            adjust_gun_for_body: false,
            adjust_radar_for_gun: false,
            adjust_radar_for_body: false,
            scan: false,
        }
    }
}

/// Each colour is `0xAARRGGBB`. They last from round to round and change no outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colors {
    pub body: u32,
    pub gun: u32,
    pub radar: u32,
    pub bullet: u32,
    pub scan: u32,
}

impl Default for Colors {
    fn default() -> Colors {
        let navy = 0xff29_298c;
        Colors { body: navy, gun: navy, radar: navy, bullet: 0xffff_ffff, scan: 0xff00_00ff }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// The robot's own number for the bullet.
    pub id: i32,
    pub power: f64,
    /// The heading of the robot being scanned, which only a robot that is not advanced may use.
    pub assisted_heading: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamMessage {
    /// The start of the recipients' names, or none for all teammates.
    pub to: Option<String>,
    pub body: Arc<[u8]>,
}

/// When the robot wants to be woken next.
///
/// A robot that would only repeat its commands can sleep through quiet turns. Any event wakes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Next {
    #[default]
    Turn,
    Event,
    MoveDone,
    BodyTurnDone,
    GunTurnDone,
    RadarTurnDone,
    /// Its program has ended for this round. Its last commands stay in force.
    Round,
    /// It could not be created, so it dies at once and scores nothing in this round.
    FailedToStart,
}

impl Next {
    pub const ALL: [Next; 8] = {
        use Next::*;
        [Turn, Event, MoveDone, BodyTurnDone, GunTurnDone, RadarTurnDone, Round, FailedToStart]
    };
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// With none, the old commands, shots and messages stay in force.
    pub commands: Option<Commands>,
    pub shots: Vec<Shot>,
    pub messages: Vec<TeamMessage>,
    /// Present when they have changed.
    pub colors: Option<Colors>,
    /// It misbehaved, and loses all its energy.
    pub drained: bool,
    /// It has tried to act while dead or halted, and gains no more energy.
    pub finished: bool,
    /// It has used its data folder, and may skip more turns in a row.
    pub used_files: bool,
    /// The turns that it skips because it thought for too long.
    pub late: u32,
    pub next: Next,
}

impl Reply {
    /// Empties it for another turn, keeping its memory.
    #[inline]
    pub fn clear(&mut self) {
        let Reply { commands, shots, messages, colors, drained, finished, used_files, late, next } =
            self;
        shots.clear();
        messages.clear();
        (*commands, *colors, *drained, *finished, *used_files, *late, *next) = Default::default();
    }

    /// The answer on behalf of a robot that has crashed: it is disabled for the round.
    pub fn disabled() -> Reply {
        let commands = Some(Commands::default());
        Reply { commands, drained: true, next: Next::Round, ..Reply::default() }
    }
}
