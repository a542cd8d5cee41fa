//! What a robot is told when it is woken.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Commands, Score};

/// A robot's name as another robot sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Name {
    /// The named robot's index in [`Roster::robots`](crate::Roster::robots).
    pub robot: usize,
    /// Whether the name must be shown as `#` and that index, in place of the real one.
    pub hidden: bool,
}

/// What a robot knows of itself and of the battle in one turn. Headings are in radians from 0 to
/// 2π, clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// The round, counted from 0.
    pub round: u32,
    /// The turn of the round. It is 0 when the round starts.
    pub turn: u32,
    /// The turns of all rounds so far.
    pub total_turns: u64,
    /// Its energy. With none it is disabled, and cannot drive or fire.
    pub energy: f64,
    /// The distance of its centre east of the left wall.
    pub x: f64,
    /// The distance of its centre north of the bottom wall.
    pub y: f64,
    /// Where its body points.
    pub heading: f64,
    /// Where its gun points.
    pub gun_heading: f64,
    /// Where its radar points.
    pub radar_heading: f64,
    /// Its speed along its heading, from -8 to 8 units a turn. Negative is backwards.
    pub velocity: f64,
    /// Its gun's heat. The gun can fire at 0.
    pub gun_heat: f64,
    /// How many other robots are alive, teammates included and sentries not.
    pub others: usize,
    /// How many border sentries are alive.
    pub sentries: usize,
    /// Whether it has died in this round.
    pub dead: bool,
    /// Whether it has won this round.
    pub winner: bool,
    /// Whether its program is being stopped, so that this is its last turn in the round.
    pub halted: bool,
}

/// A bullet as a robot is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BulletInfo {
    /// Its owner's number for it, from [`Shot::id`](crate::Shot::id).
    pub id: i32,
    /// The robot that fired it.
    pub owner: Name,
    /// The robot that it hit, or `None` if it has hit none.
    pub victim: Option<Name>,
    /// Its distance east of the left wall.
    pub x: f64,
    /// Its distance north of the bottom wall.
    pub y: f64,
    /// The direction of its flight, in radians clockwise from north.
    pub heading: f64,
    /// The energy that it cost to fire, up to 3.
    pub power: f64,
    /// Whether it is still flying.
    pub active: bool,
}

// A new event is raised with `Robot::queue_event` in `battle/`, and must also reach:
// - Java robots: a record in `java-shim/src/layout.rs`, which `put_event` in `jvm-host/src/codec/`
//   writes and the shim's `TurnReader` reads. It needs a `robocode.*` class, a line in `EventKind`
//   and in the Javadoc of `robocode.Event`, a listener's method in `robotinterfaces/` with an empty
//   one in `Robot`, and a call in `Handlers`. `JuniorDriver` passes events to junior robots.
// - Rust bots: `Event`, `Names::event` and `priority` in `bot-api/src/event.rs`.
// - Both: its default priority, in `priority.rs`.
// - `is_critical` below and `always_fits` in `queue_event`, if it must survive a full queue.
// Recordings hold replies and no events, but an event wakes its robot, so raise `RULES_VERSION`.
// Its variant and field names appear in a recording's export.

/// Something that happened to a robot, or that it saw.
///
/// A bearing is an angle from the heading of the robot's body, in radians from -π to π. Positive is
/// clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// Its radar passed over another robot.
    Scanned {
        /// The robot that was seen.
        name: Name,
        /// That robot's energy.
        energy: f64,
        /// The bearing of that robot's centre.
        bearing: f64,
        /// The distance between the two robots' centres.
        distance: f64,
        /// Where that robot's body points, in radians clockwise from north.
        heading: f64,
        /// That robot's speed along its heading. Negative is backwards.
        velocity: f64,
        /// Whether that robot is a border sentry.
        sentry: bool,
    },
    /// A bullet hit it.
    HitByBullet {
        /// The bearing from which the bullet came.
        bearing: f64,
        /// The bullet that hit it.
        bullet: BulletInfo,
    },
    /// One of its bullets hit a robot.
    BulletHit {
        /// The robot that was hit.
        name: Name,
        /// The energy that the robot that was hit has left.
        energy: f64,
        /// The bullet that hit.
        bullet: BulletInfo,
    },
    /// One of its bullets met another robot's, and both stopped.
    BulletHitBullet {
        /// Its own bullet.
        bullet: BulletInfo,
        /// The other robot's bullet.
        other: BulletInfo,
    },
    /// One of its bullets reached a wall.
    BulletMissed {
        /// The bullet that missed.
        bullet: BulletInfo,
    },
    /// It rammed another robot, or was rammed.
    HitRobot {
        /// The other robot.
        name: Name,
        /// The bearing of the other robot.
        bearing: f64,
        /// The energy that the other robot has left.
        energy: f64,
        /// Whether this robot drove into the other.
        at_fault: bool,
    },
    /// It drove into a wall, and stopped.
    HitWall {
        /// The bearing of the wall.
        bearing: f64,
    },
    /// Another robot died.
    RobotDeath {
        /// The robot that died.
        name: Name,
    },
    /// It died.
    Death,
    /// It has won the round, by being alive when the round was decided. A sentry never wins.
    Win,
    /// It missed a turn, because its reply was late.
    SkippedTurn {
        /// The turn of the round that it missed.
        turn: u32,
    },
    /// The round has been decided.
    RoundEnded,
    /// The last round has been decided.
    BattleEnded {
        /// Its rank among all the robots, even if it is in a team. 1 is best.
        rank: usize,
        /// Its own score over the whole battle.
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

/// A message that a robot has received from its team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    /// The index of the robot that sent it.
    pub sender: usize,
    /// The message's bytes, as they were sent.
    pub body: Arc<[u8]>,
}

/// All that a robot is told when it is woken.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct View<'a> {
    /// Its state now.
    pub status: Status,
    /// What is left of its commands.
    pub commands: Commands,
    /// The events since it was last awake, in the order in which they happened.
    pub events: &'a [Event],
    /// The messages that have come since it was last awake.
    pub messages: &'a [Message],
    /// The latest state of its own bullets. Each is listed once more after it stops.
    pub bullets: &'a [BulletInfo],
}
