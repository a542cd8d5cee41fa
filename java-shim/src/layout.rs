//! The records that pass through a Java robot's mailbox. Java's `Layout` is generated from these.
//!
//! A message is a run of records. Each is a [`Header`], its 8-byte fields, and a payload padded to
//! 8 bytes. Both ends are built together, so the layout can change freely.

use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    pub tag: u32,
    pub payload_len: u32,
}

pub trait Record: Pod {
    const TAG: u32;
}

macro_rules! records {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* })*) => {
        enum Tag { $($name),* }

        /// Each record's name and fields, in the order of their tags.
        pub const RECORDS: &[(&str, &[&str])] = &[$((stringify!($name), &[$(stringify!($field)),*])),*];

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Pod, Zeroable)]
            #[repr(C)]
            pub struct $name { $(pub $field: $type),* }

            impl Record for $name {
                const TAG: u32 = Tag::$name as u32;
            }
        )*
    };
}

macro_rules! flags {
    ($($name:ident),*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name),* }

        /// The names of the bits of all `flags` fields, lowest first.
        pub const FLAGS: &[&str] = &[$(stringify!($name)),*];

        $(pub const $name: u64 = 1 << Bit::$name as u32;)*
    };
}

flags! {
    JUNIOR, ADVANCED, TEAM_API, CREATES_DATA_FILES, SANDBOXED,
    DEAD, WINNER, HALTED, CONSOLE, PAINTING,
    HAS_COMMANDS, ADJUST_GUN_FOR_BODY, ADJUST_RADAR_FOR_GUN, ADJUST_RADAR_FOR_BODY, SCAN,
    DRAINED, FINISHED, USED_FILES, UNFIT_FOR_REUSE, TIED_TO_JAVA,
    ACTIVE, OWN, SENTRY, AT_FAULT
}

/// A name is a robot's place, `-2 - place` if it is hidden, or this.
pub const NO_NAME: i64 = -1;

records! {
    // To the robot.

    /// Opens a battle's first message, with the contestant's name. A `RobotName` follows for each robot.
    Setup {
        flags: u64, index: u64, robots: u64, team_start: u64, team_end: u64, stream_seed: i64, width: u64,
        height: u64, rounds: u64, sentry_border: u64, gun_cooling_rate: f64, quota_used: u64,
        budget: u64, overruns: u64
    }
    RobotName {}
    /// Comes once in every message, before the events.
    Turn {
        flags: u64, round: u64, turn: u64, total_turns: u64, others: u64, sentries: u64, energy: f64, x: f64,
        y: f64, heading: f64, gun_heading: f64, radar_heading: f64, velocity: f64, gun_heat: f64,
        distance: f64, body_turn: f64, gun_turn: f64, radar_turn: f64
    }
    /// With `OWN`, news of a bullet that the robot fired. Otherwise part of the event that follows.
    Bullet { flags: u64, id: i64, owner: i64, victim: i64, x: f64, y: f64, heading: f64, power: f64 }
    Scanned { flags: u64, name: i64, energy: f64, bearing: f64, distance: f64, heading: f64, velocity: f64 }
    HitByBullet { bearing: f64 }
    BulletHit { name: i64, energy: f64 }
    BulletHitBullet {}
    BulletMissed {}
    HitRobot { flags: u64, name: i64, bearing: f64, energy: f64 }
    HitWall { bearing: f64 }
    RobotDeath { name: i64 }
    Death {}
    Win {}
    SkippedTurn { turn: u64 }
    RoundEnded {}
    BattleEnded {
        rank: u64, total: f64, survival: f64, last_survivor_bonus: f64, bullet_damage: f64, bullet_bonus: f64,
        ram_damage: f64, ram_bonus: f64, firsts: u64, seconds: u64, thirds: u64
    }
    /// With the serialized message.
    Message { sender: i64 }
    Input { id: i64, modifiers: i64, code: i64, character: i64, x: i64, y: i64 }

    // From the robot.

    /// Opens every answer. `next` is a place in the engine's `Next::ALL`.
    Reply {
        flags: u64, next: u64, distance: f64, body_turn: f64, gun_turn: f64, radar_turn: f64,
        max_velocity: f64, max_turn_rate: f64
    }
    /// The heading is NaN unless aim is assisted.
    Shot { id: i64, power: f64, assisted_heading: f64 }
    Colors { body: i64, gun: i64, radar: i64, bullet: i64, scan: i64 }
    /// With the recipient of the next `TeamMessage`, or the key of the next `DebugValue`.
    Label {}
    TeamMessage {}
    DebugValue {}
    Console {}
    Painting {}
    /// With the message. The `Label` before it names its kind.
    Incident {}
    /// Those of this turn, with the message if they include the battle's first.
    HandlerExceptions { count: u64 }
}

/// The exit status of a process that gave up. Its last line of output is a kind of incident and a message.
pub const ABANDONED: i32 = 70;
/// The exit status of a process that the machine failed. Its last line of output is the cause and the remedy.
pub const MACHINE_FAILED: i32 = 71;
/// The exit status of a process whose robot could not start a thread.
pub const NO_THREAD: i32 = 72;

/// Files that are open but deleted escape the audit of the data folder, and this bounds them.
pub const MAX_OPEN_FILES: u16 = 1024;

/// The remedy for a full scratch disk.
pub const MORE_ROOM: &str = "set TMPDIR to a folder that you can write to and that has room";
/// The remedy for a limit on processes, which counts threads.
pub const MORE_THREADS: &str =
    "raise `ulimit -u` or the control group's pids.max, or lower the number of jobs";
