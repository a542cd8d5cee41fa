//! The records that pass through a Java robot's mailbox. Java's `Layout` is generated from these.
//!
//! A message is a run of records. Each is a [`Header`], its 8-byte fields, and a payload padded to
//! 8 bytes. Both ends are built together, so the layout can change freely. Angles are in radians,
//! clockwise, and texts are UTF-8.

use bytemuck::{Pod, Zeroable};

/// The size of every field, and the multiple of bytes to which a payload is padded.
pub const ALIGNMENT: usize = 8;

/// The start of every record.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// The [`Record::TAG`] of the fields that follow.
    pub tag: u32,
    /// The length of the payload in bytes, without its padding.
    pub payload_len: u32,
}

/// The fields of one kind of record.
pub trait Record: Pod {
    /// The number that marks this kind of record in a [`Header`].
    const TAG: u32;
}

macro_rules! records {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {
        enum Tag { $($name),* }

        /// Each record's name and fields, in the order of their tags.
        pub const RECORDS: &[(&str, &[&str])] = &[$((stringify!($name), &[$(stringify!($field)),*])),*];

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Pod, Zeroable)]
            #[repr(C)]
            pub struct $name { $($(#[$field_doc])* pub $field: $type),* }

            impl Record for $name {
                const TAG: u32 = Tag::$name as u32;
            }
        )*
    };
}

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name),* }

        /// The names of the bits of all `flags` fields, lowest first.
        pub const FLAGS: &[&str] = &[$(stringify!($name)),*];

        $($(#[$doc])* pub const $name: u64 = 1 << Bit::$name as u32;)*
    };
}

flags! {
    // In `Setup`.

    /// The robot is a `JuniorRobot`.
    JUNIOR,
    /// The robot is an `AdvancedRobot`, or extends one.
    ADVANCED,
    /// The robot is a `TeamRobot`, whether or not it is in a team.
    TEAM_API,
    /// `getDataFile` makes a missing file, as it does for all but the oldest robots.
    CREATES_DATA_FILES,
    /// The sandbox is on.
    SANDBOXED,

    // In `Turn`.

    /// The robot is dead.
    DEAD,
    /// The robot has won the round.
    WINNER,
    /// The round is ending, and the robot may act no more.
    HALTED,
    /// Someone reads the robot's console and debug properties.
    CONSOLE,
    /// Someone looks at the robot's painting.
    PAINTING,

    // In `Reply`.

    /// The reply's commands are valid. Without this, the old ones stay in force.
    HAS_COMMANDS,
    /// The gun keeps its heading while the body turns.
    ADJUST_GUN_FOR_BODY,
    /// The radar keeps its heading while the gun turns.
    ADJUST_RADAR_FOR_GUN,
    /// The radar keeps its heading while the body turns.
    ADJUST_RADAR_FOR_BODY,
    /// The radar scans in this turn even if nothing moves.
    SCAN,
    /// The robot is disabled, and loses all its energy.
    DRAINED,
    /// The robot tried to act while dead or halted, and was told to stop.
    FINISHED,
    /// The robot asked for its data folder, which allows it more skipped turns.
    USED_FILES,
    /// The process must not play another battle.
    UNFIT_FOR_REUSE,
    /// The robot met an error that another Java might not throw.
    TIED_TO_JAVA,

    // In events.

    /// The `Bullet` is still flying.
    ACTIVE,
    /// The `Bullet` updates one that the robot fired, and belongs to no event.
    OWN,
    /// The `Scanned` robot is a border sentry.
    SENTRY,
    /// The robot caused the `HitRobot` collision.
    AT_FAULT,
}

/// The name code that stands for no robot. A code from 0 up is a robot's index.
pub const NO_NAME: i64 = -1;
/// The name code of robot 0 when its name is hidden. That of any robot is this less its index.
pub const FIRST_HIDDEN_NAME: i64 = -2;

records! {
    // Both ways, in a process that plays several battles at once.

    /// One battle's part of a message. The payload is what a process that played only that battle
    /// would read or write.
    Lane {
        /// Which of the process's battles it is, from 0.
        index: u64,
        /// In an answer, 1 if the process has too little heap left to take another battle.
        heap_is_tight: u64,
    }

    // To the robot.

    /// The first record of a battle. Its payload is the entrant's name.
    Setup {
        /// The kind of robot, and how it is run.
        flags: u64,
        /// The robot's index in the battle.
        index: u64,
        /// How many robots the battle has. A [`RobotName`] follows for each.
        robots: u64,
        /// The index of the team's first robot.
        team_start: u64,
        /// The index after the team's last robot, or `team_start` if there is no team.
        team_end: u64,
        /// The seed of the robot's random numbers.
        stream_seed: i64,
        /// The field's width.
        width: u64,
        /// The field's height.
        height: u64,
        /// How many rounds the battle has.
        rounds: u64,
        /// The width of the strip that border sentries guard.
        sentry_border: u64,
        /// The heat that a gun loses in a turn.
        gun_cooling_rate: f64,
        /// The bytes that the data folder already holds.
        quota_used: u64,
        /// The instructions that the robot may run in a turn.
        budget: u64,
        /// How often the robot has run over its budget in this battle, in earlier processes.
        overruns: u64,
    }
    /// One robot's name, as the payload.
    RobotName {}
    /// The robot's status. It comes once in every message, before the events.
    Turn {
        /// The robot's state, and what is being watched.
        flags: u64,
        /// The round, counted from 0.
        round: u64,
        /// The turn within the round.
        turn: u64,
        /// The turns of the whole battle so far.
        total_turns: u64,
        /// How many other robots are alive, sentries aside.
        others: u64,
        /// How many sentries are alive.
        sentries: u64,
        /// The robot's energy.
        energy: f64,
        /// The distance from the left wall.
        x: f64,
        /// The distance from the bottom wall.
        y: f64,
        /// The body's heading.
        heading: f64,
        /// The gun's heading.
        gun_heading: f64,
        /// The radar's heading.
        radar_heading: f64,
        /// The velocity, which is negative in reverse.
        velocity: f64,
        /// The gun's heat.
        gun_heat: f64,
        /// How far the robot has yet to drive.
        distance: f64,
        /// How far the body has yet to turn.
        body_turn: f64,
        /// How far the gun has yet to turn.
        gun_turn: f64,
        /// How far the radar has yet to turn.
        radar_turn: f64,
    }
    /// A bullet of the event that follows or, with [`OWN`], an update of one that the robot fired.
    Bullet {
        /// [`ACTIVE`] and [`OWN`].
        flags: u64,
        /// The id from the [`Shot`] that fired it.
        id: i64,
        /// The name code of the robot that fired it.
        owner: i64,
        /// The name code of the robot that it hit, or [`NO_NAME`].
        victim: i64,
        /// The distance from the left wall.
        x: f64,
        /// The distance from the bottom wall.
        y: f64,
        /// The direction of flight.
        heading: f64,
        /// The energy that it was fired with.
        power: f64,
    }
    /// A robot that the radar swept over.
    Scanned {
        /// [`SENTRY`].
        flags: u64,
        /// The scanned robot's name code.
        name: i64,
        /// The scanned robot's energy.
        energy: f64,
        /// The direction to it, relative to this robot's body.
        bearing: f64,
        /// The distance between the two centres.
        distance: f64,
        /// The scanned robot's heading.
        heading: f64,
        /// The scanned robot's velocity.
        velocity: f64,
    }
    /// A hit on this robot by the [`Bullet`] before.
    HitByBullet {
        /// The direction that the bullet came from, relative to the body.
        bearing: f64,
    }
    /// A hit on another robot by the [`Bullet`] before.
    BulletHit {
        /// The victim's name code.
        name: i64,
        /// The energy that the victim has left.
        energy: f64,
    }
    /// A collision of the two [`Bullet`]s before, of which the first is this robot's.
    BulletHitBullet {}
    /// The end of the [`Bullet`] before, at a wall.
    BulletMissed {}
    /// A collision with another robot.
    HitRobot {
        /// [`AT_FAULT`].
        flags: u64,
        /// The other robot's name code.
        name: i64,
        /// The direction to the other robot, relative to the body.
        bearing: f64,
        /// The other robot's energy.
        energy: f64,
    }
    /// A collision with a wall.
    HitWall {
        /// The direction to the wall, relative to the body.
        bearing: f64,
    }
    /// Another robot's death.
    RobotDeath {
        /// The dead robot's name code.
        name: i64,
    }
    /// This robot's death.
    Death {}
    /// This robot's win of the round.
    Win {}
    /// A turn that the robot was too slow for.
    SkippedTurn {
        /// The turn that was skipped.
        turn: u64,
    }
    /// The end of the round.
    RoundEnded {}
    /// The end of the battle, with the robot's own results.
    BattleEnded {
        /// The robot's place among all robots, from 1.
        rank: u64,
        /// The sum of the six kinds of points.
        total: f64,
        /// The points for outliving enemies.
        survival: f64,
        /// The points for being alive at the end of a round.
        last_survivor_bonus: f64,
        /// The points for damage by bullets.
        bullet_damage: f64,
        /// The points for kills by bullets.
        bullet_bonus: f64,
        /// The points for damage by ramming.
        ram_damage: f64,
        /// The points for kills by ramming.
        ram_bonus: f64,
        /// The rounds ended in first place.
        firsts: u64,
        /// The rounds ended in second place.
        seconds: u64,
        /// The rounds ended in third place.
        thirds: u64,
    }
    /// A teammate's message. Its payload is the serialized object.
    Message {
        /// The sender's index.
        sender: i64,
    }
    /// A key or mouse event, in the terms of `java.awt.event`.
    Input {
        /// AWT's id of the event, such as `KEY_PRESSED`.
        id: i64,
        /// The extended modifier mask.
        modifiers: i64,
        /// The key code, the mouse button, or the wheel's rotation.
        code: i64,
        /// The key's UTF-16 unit.
        character: i64,
        /// The pointer's distance from the left wall.
        x: i64,
        /// The pointer's distance from the bottom wall.
        y: i64,
    }

    // From the robot.

    /// The robot's commands, which are the first record of every answer.
    Reply {
        /// The commands that are on or off, and what happened to the robot in this turn.
        flags: u64,
        /// When to wake the robot, as an index in the engine's `Next::ALL`.
        next: u64,
        /// How far to drive.
        distance: f64,
        /// How far to turn the body.
        body_turn: f64,
        /// How far to turn the gun.
        gun_turn: f64,
        /// How far to turn the radar.
        radar_turn: f64,
        /// The robot's own limit on its speed.
        max_velocity: f64,
        /// The robot's own limit on its body's turn rate.
        max_turn_rate: f64,
    }
    /// A bullet to fire.
    Shot {
        /// The id by which [`Bullet`] records will name it.
        id: i64,
        /// The energy to fire it with.
        power: f64,
        /// The heading that aim assistance chose, or NaN.
        assisted_heading: f64,
    }
    /// The robot's colours, each as Java's signed `0xAARRGGBB`. It is sent when one changes.
    Colors {
        /// The body's colour.
        body: i64,
        /// The gun's colour.
        gun: i64,
        /// The radar's colour.
        radar: i64,
        /// The bullets' colour.
        bullet: i64,
        /// The scan arc's colour.
        scan: i64,
    }
    /// A text for the next record: a message's recipient, a debug key, or a kind of incident.
    Label {}
    /// A serialized object, as the payload, for the [`Label`] before it or else for the whole team.
    TeamMessage {}
    /// A debug property's value, as the payload. The [`Label`] before it is the key.
    DebugValue {}
    /// The text that the robot printed in this turn, as the payload.
    Console {}
    /// What the robot painted in this turn, as the payload.
    Painting {}
    /// An incident's message, as the payload. The [`Label`] before it is the kind.
    Incident {}
    /// The exceptions that ended event handlers. The payload describes the battle's first, once.
    HandlerExceptions {
        /// How many there were in this turn.
        count: u64,
    }
}

/// The exit status of a process that its robot made unusable. Its last line of output is a kind of
/// incident and a message.
pub const ABANDONED: i32 = 70;
/// The exit status of a process whose disk failed it. Its last line of output is the cause.
pub const MACHINE_LACKS_ROOM: i32 = 71;
/// The same for a process that may have too few files open.
pub const MACHINE_LACKS_FILES: i32 = 73;
/// The same for a process that could not start a thread of the shim's.
pub const MACHINE_LACKS_THREADS: i32 = 74;
/// The exit status of a process whose robot could not start a thread.
pub const NO_THREAD: i32 = 72;

/// The most files that a robot's process may have open. It bounds those that are open but deleted,
/// which the audit of the data folder cannot see.
pub const MAX_OPEN_FILES: u16 = 1024;
