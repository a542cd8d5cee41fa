//! What a robot is told when it is woken.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Commands, Score};

/// A robot's name as another sees it. A hidden name reads `#` and the robot's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Name {
    pub robot: usize,
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// Counted from 0.
    pub round: u32,
    /// 0 when the round starts.
    pub turn: u32,
    /// The turns of all rounds so far.
    pub total_turns: u64,
    pub energy: f64,
    pub x: f64,
    pub y: f64,
    pub heading: f64,
    pub gun_heading: f64,
    pub radar_heading: f64,
    pub velocity: f64,
    pub gun_heat: f64,
    /// Living robots other than this one and the sentries.
    pub others: usize,
    pub sentries: usize,
    pub dead: bool,
    pub winner: bool,
    /// The round is nearly over, and this is the robot's last turn in it.
    pub halted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BulletInfo {
    pub id: i32,
    pub owner: Name,
    pub victim: Option<Name>,
    pub x: f64,
    pub y: f64,
    pub heading: f64,
    pub power: f64,
    pub active: bool,
}

/// Bearings are relative to the body's heading.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Scanned {
        name: Name,
        energy: f64,
        bearing: f64,
        distance: f64,
        heading: f64,
        velocity: f64,
        sentry: bool,
    },
    HitByBullet {
        bearing: f64,
        bullet: BulletInfo,
    },
    BulletHit {
        name: Name,
        energy: f64,
        bullet: BulletInfo,
    },
    BulletHitBullet {
        bullet: BulletInfo,
        other: BulletInfo,
    },
    BulletMissed {
        bullet: BulletInfo,
    },
    HitRobot {
        name: Name,
        bearing: f64,
        energy: f64,
        at_fault: bool,
    },
    HitWall {
        bearing: f64,
    },
    RobotDeath {
        name: Name,
    },
    Death,
    Win,
    SkippedTurn {
        turn: u32,
    },
    RoundEnded,
    BattleEnded {
        rank: usize,
        score: Score,
    },
}

impl Event {
    /// Whether it survives when a backlog of events is thrown away.
    pub(crate) fn is_critical(&self) -> bool {
        use Event::*;
        matches!(self, Death | Win | SkippedTurn { .. } | RoundEnded | BattleEnded { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub sender: usize,
    pub body: Arc<[u8]>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct View<'a> {
    pub status: Status,
    /// What is left of its commands.
    pub commands: Commands,
    /// In the order in which they happened.
    pub events: &'a [Event],
    pub messages: &'a [Message],
    /// The latest of its own bullets. Each is reported once more after it stops.
    pub bullets: &'a [BulletInfo],
}
