//! What passes between a robot and the people watching it. The rules read none of it.

use serde::{Deserialize, Serialize};

/// The most console text, in bytes, that is kept from one robot in one turn.
pub const MAX_CONSOLE_BYTES: usize = 50_000;
/// The most painting, in bytes, that is kept from one robot in one turn.
pub const MAX_PAINTING_BYTES: usize = 65_536;

/// What a robot produced in one turn besides its reply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Output {
    pub console: String,
    pub debug_properties: Vec<(String, String)>,
    pub painting: Vec<u8>,
    pub incidents: Vec<(IncidentKind, String)>,
    /// Present when it is being measured.
    pub cpu_nanos: Option<u64>,
    /// How many exceptions ended a Java robot's event handlers, with the message of the battle's first.
    #[serde(skip)]
    pub handler_exceptions: Option<(u64, String)>,
    /// Whether a Java robot met an error that another Java might not throw.
    #[serde(skip)]
    pub tied_to_java: bool,
}

impl Output {
    #[inline]
    pub fn clear(&mut self) {
        self.console.clear();
        self.debug_properties.clear();
        self.painting.clear();
        self.incidents.clear();
        self.cpu_nanos = None;
        self.handler_exceptions = None;
        self.tied_to_java = false;
    }
}

/// What onlookers ask of a robot, and send to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    /// Whether anyone reads the console and the debug properties.
    pub console: bool,
    pub painting: bool,
    pub cpu_time: bool,
    pub inputs: Vec<Input>,
}

/// A key or mouse event, in the terms of `java.awt.event`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Input {
    /// Such as 401, `KEY_PRESSED`, or 503, `MOUSE_MOVED`.
    pub id: i32,
    /// The extended modifier mask.
    pub modifiers: i32,
    /// The key code, the mouse button, or the wheel's rotation.
    pub code: i32,
    /// The key's UTF-16 unit, or 65535 if it has none.
    pub character: u16,
    /// In the field's coordinates.
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IncidentKind {
    /// It threw or panicked, and was disabled.
    Exception,
    /// It could not be loaded or created.
    FailedToStart,
    /// It made too many calls without acting.
    TooManyCalls,
    OverBudget,
    StackOverflow,
    OutOfMemory,
    /// It tried to end its process.
    Exit,
    /// Its process ended, or broke the protocol.
    Crash,
    /// It gave no answer within the wall-clock limit.
    Timeout,
    SkippedTurns,
    /// Its process was stopped for having too many threads or files.
    OverLimit,
    /// It tried something that robots may not do.
    Denied,
    /// It started threads, which may race.
    Threads,
    /// It depends on something that differs from run to run, or from Java to Java.
    Unrepeatable,
    /// With the sandbox off, it did something that the sandbox would have refused.
    OutsideRules,
}

impl IncidentKind {
    pub const ALL: [IncidentKind; 15] = {
        use IncidentKind::*;
        [
            Exception,
            FailedToStart,
            TooManyCalls,
            OverBudget,
            StackOverflow,
            OutOfMemory,
            Exit,
            Crash,
            Timeout,
            SkippedTurns,
            OverLimit,
            Denied,
            Threads,
            Unrepeatable,
            OutsideRules,
        ]
    };

    /// As it appears in JSON.
    pub fn name(self) -> &'static str {
        match self {
            IncidentKind::Exception => "exception",
            IncidentKind::FailedToStart => "failed_to_start",
            IncidentKind::TooManyCalls => "too_many_calls",
            IncidentKind::OverBudget => "over_budget",
            IncidentKind::StackOverflow => "stack_overflow",
            IncidentKind::OutOfMemory => "out_of_memory",
            IncidentKind::Exit => "exit",
            IncidentKind::Crash => "crash",
            IncidentKind::Timeout => "timeout",
            IncidentKind::SkippedTurns => "skipped_turns",
            IncidentKind::OverLimit => "over_limit",
            IncidentKind::Denied => "denied",
            IncidentKind::Threads => "threads",
            IncidentKind::Unrepeatable => "unrepeatable",
            IncidentKind::OutsideRules => "outside_rules",
        }
    }

    pub fn named(name: &str) -> Option<IncidentKind> {
        IncidentKind::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Whether the same seed is sure to give the same battle in spite of it.
    pub fn repeats(self) -> bool {
        use IncidentKind::*;
        matches!(self, Exception | FailedToStart | TooManyCalls | OverBudget | Exit | Denied)
    }

    /// Whether it puts the robot out of the round.
    pub fn disables(self) -> bool {
        use IncidentKind::*;
        !matches!(self, Denied | Threads | Unrepeatable | OutsideRules)
    }
}
