//! What a robot answers when it is woken.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::physics::{MAX_TURN_RATE, MAX_VELOCITY};

/// A robot's standing orders. The engine counts the distance and angles down as it carries them
/// out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Commands {
    /// How far to drive. Negative is backwards.
    pub distance: f64,
    /// How far to turn the body, in radians. Positive is clockwise.
    pub body_turn: f64,
    /// How far to turn the gun, in radians. Positive is clockwise.
    pub gun_turn: f64,
    /// How far to turn the radar, in radians. Positive is clockwise.
    pub radar_turn: f64,
    /// The speed not to exceed. The engine caps it at 8.
    pub max_velocity: f64,
    /// The most that the body may turn in one turn, in radians. The engine caps it at 10°.
    pub max_turn_rate: f64,
    /// Whether the gun turns back to make up for the body's turning.
    pub adjust_gun_for_body: bool,
    /// Whether the radar turns back to make up for the gun's turning.
    pub adjust_radar_for_gun: bool,
    /// Whether the radar turns back to make up for the body's turning.
    pub adjust_radar_for_body: bool,
    /// Whether to scan even if nothing moves.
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

/// A robot's colours, each as `0xAARRGGBB`. They last from round to round and change no outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colors {
    /// The body's colour, navy by default.
    pub body: u32,
    /// The gun's colour, navy by default.
    pub gun: u32,
    /// The radar's colour, navy by default.
    pub radar: u32,
    /// The colour of the bullets that it fires from now on, white by default.
    pub bullet: u32,
    /// The colour of the radar's sweep, blue by default.
    pub scan: u32,
}

impl Default for Colors {
    fn default() -> Colors {
        let navy = 0xff29_298c;
        Colors { body: navy, gun: navy, radar: navy, bullet: 0xffff_ffff, scan: 0xff00_00ff }
    }
}

/// An order to fire one bullet. It does nothing while the gun is hot or the robot has no energy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// The robot's own number for the bullet.
    pub id: i32,
    /// The power asked for. The engine holds it to 0.1 to 3, and then to the robot's energy.
    pub power: f64,
    /// The direction of the robot being scanned, or `None` to fire along the gun. The engine uses
    /// it only for a robot that is not advanced, and whose radar moved with its gun.
    pub assisted_heading: Option<f64>,
}

/// A message that a robot sends to its teammates, who get it as a [`Message`](crate::Message).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamMessage {
    /// The start of the recipients' names or class names, or `None` for all the sender's teammates.
    pub to: Option<String>,
    /// The message's bytes, which the engine does not read.
    pub body: Arc<[u8]>,
}

/// When the robot wants to be woken next.
///
/// A robot that would only repeat its commands can sleep through quiet turns. Any event wakes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Next {
    /// In the next turn.
    #[default]
    Turn,
    /// Only for an event or a message, or to be halted.
    Event,
    /// When it has no distance left to drive.
    MoveDone,
    /// When its body has finished turning.
    BodyTurnDone,
    /// When its gun has finished turning.
    GunTurnDone,
    /// When its radar has finished turning.
    RadarTurnDone,
    /// Not before the next round, since its program has ended. Its last commands stay in force.
    Round,
    /// Not before the next round, since it could not be created. It dies at once and scores nothing
    /// in this round.
    FailedToStart,
}

impl Next {
    /// Every variant, in the order of declaration. A Java robot sends its choice as an index into
    /// this.
    pub const ALL: [Next; 8] = {
        use Next::*;
        [Turn, Event, MoveDone, BodyTurnDone, GunTurnDone, RadarTurnDone, Round, FailedToStart]
    };
}

/// What a robot answers when it is woken: its orders, and when to wake it next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The new standing orders. With `None`, the old commands, shots and messages stay in force,
    /// and this reply's shots and messages are ignored.
    pub commands: Option<Commands>,
    /// The bullets to fire. A robot that keeps to the rules orders at most one in a turn.
    pub shots: Vec<Shot>,
    /// The messages to send to teammates.
    pub messages: Vec<TeamMessage>,
    /// The robot's new colours, or `None` if they have not changed.
    pub colors: Option<Colors>,
    /// Whether the robot misbehaved, and so loses all its energy for the round.
    pub drained: bool,
    /// Whether the robot has tried to act while dead or halted, and so gains no more energy.
    pub finished: bool,
    /// Whether the robot has used its data folder, and so may skip more turns in a row.
    pub used_files: bool,
    /// How many turns the robot skips because it thought for too long. The reply takes effect after
    /// them.
    pub late: u32,
    /// When to wake the robot next.
    pub next: Next,
}

impl Reply {
    /// Empties the reply for another turn, keeping its memory.
    #[inline]
    pub fn clear(&mut self) {
        let Reply { commands, shots, messages, colors, drained, finished, used_files, late, next } =
            self;
        shots.clear();
        messages.clear();
        (*commands, *colors, *drained, *finished, *used_files, *late, *next) = Default::default();
    }

    /// The reply to give on behalf of a robot that has crashed. It disables the robot for the
    /// round.
    pub fn disabled() -> Reply {
        let commands = Some(Commands::default());
        Reply { commands, drained: true, next: Next::Round, ..Reply::default() }
    }
}
