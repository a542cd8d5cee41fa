//! What passes between a robot and the people watching it. The rules read none of it.

use serde::{Deserialize, Serialize};

/// The most console text, in bytes, that is kept from one robot in one turn.
pub const MAX_CONSOLE_BYTES: usize = 50_000;
/// The most painting, in bytes, that is kept from one robot in one turn.
pub const MAX_PAINTING_BYTES: usize = 65_536;

/// What a robot produced in one turn besides its reply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Output {
    /// The text that it printed.
    pub console: String,
    /// The keys and values that it set, for a viewer to show.
    pub debug_properties: Vec<(String, String)>,
    /// Its debug painting, in the bytes that a bot's `Canvas` writes. Empty if it drew nothing.
    pub painting: Vec<u8>,
    /// What went wrong, each with a message for people.
    pub incidents: Vec<(IncidentKind, String)>,
    /// The CPU time that it took, in nanoseconds. `None` unless [`Watch::cpu_time`] is set.
    pub cpu_nanos: Option<u64>,
    /// How many exceptions ended a Java robot's event handlers, with the message of the battle's
    /// first if that is among them. `None` if there were none.
    #[serde(skip)]
    pub handler_exceptions: Option<(u64, String)>,
    /// Whether a Java robot met an error that another Java might not throw.
    #[serde(skip)]
    pub tied_to_java: bool,
}

impl Output {
    /// Empties the output for another turn, keeping its memory.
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

/// What those who watch a battle want from one robot, and the input that they send to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    /// Whether anyone reads the console and the debug properties.
    pub console: bool,
    /// Whether anyone looks at the robot's debug painting.
    pub painting: bool,
    /// Whether to measure the robot's CPU time.
    pub cpu_time: bool,
    /// The key and mouse events that the robot gets when it is next woken.
    pub inputs: Vec<Input>,
}

/// A key or mouse event, in the terms of `java.awt.event`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Input {
    /// The kind of event, such as 401 for `KEY_PRESSED`, or 503 for `MOUSE_MOVED`.
    pub id: i32,
    /// The keys and buttons that are held down, as `InputEvent.getModifiersEx` gives them.
    pub modifiers: i32,
    /// The key code, the mouse button, or the wheel's rotation.
    pub code: i32,
    /// The key's UTF-16 unit, or 65535 if it has none.
    pub character: u16,
    /// The mouse's distance east of the field's left wall.
    pub x: i32,
    /// The mouse's distance north of the field's bottom wall.
    pub y: i32,
}

/// The kind of an incident: something that a robot did, or that happened to it, which the results
/// list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum IncidentKind {
    /// The robot threw or panicked, and was disabled.
    Exception,
    /// The robot could not be loaded or created.
    FailedToStart,
    /// The robot made 10,000 getter or setter calls without acting.
    TooManyCalls,
    /// The robot ran past its work budget, as an endless loop does.
    OverBudget,
    /// The robot filled its stack.
    StackOverflow,
    /// The robot filled its heap.
    OutOfMemory,
    /// The robot tried to end its process.
    Exit,
    /// The robot's process ended, or broke the protocol.
    Crash,
    /// The robot gave no reply within the time limit.
    Timeout,
    /// The robot skipped too many turns in a row under classic's timing, and was killed.
    SkippedTurns,
    /// The robot's process was stopped for having too many threads or files.
    OverLimit,
    /// The robot tried something that robots may not do.
    Denied,
    /// The robot started threads, which may race.
    Threads,
    /// The robot depends on something that differs from run to run, or from Java to Java.
    Unrepeatable,
    /// With the sandbox off, the robot did something that the sandbox would have refused.
    OutsideRules,
}

impl IncidentKind {
    /// Every kind, in the order of declaration.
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

    /// The kind's name as it appears in JSON, such as `failed_to_start`.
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

    /// The kind with this [`name`](IncidentKind::name), or `None` if there is none.
    pub fn named(name: &str) -> Option<IncidentKind> {
        IncidentKind::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Whether the same seed is sure to give the same battle in spite of such an incident.
    pub fn repeats(self) -> bool {
        use IncidentKind::*;
        matches!(self, Exception | FailedToStart | TooManyCalls | OverBudget | Exit | Denied)
    }

    /// Whether such an incident puts the robot out of the round.
    pub fn disables(self) -> bool {
        use IncidentKind::*;
        !matches!(self, Denied | Threads | Unrepeatable | OutsideRules)
    }
}
