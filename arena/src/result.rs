//! The result of a battle.

use serde::{Deserialize, Serialize};
use tankard_engine::{Battle, IncidentKind, RULES_VERSION, RoundResult, Standing};

/// The result of a battle. Its JSON is what results stores and recordings keep.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BattleResult {
    /// The seed that it was played with.
    pub seed: i64,
    /// The version of the rules that it was played under.
    pub rules_version: u32,
    /// A hash of every turn's state. Two battles with one digest were the same battle.
    pub digest: String,
    /// Whether the same seed is sure to give the same battle again.
    pub repeatable: bool,
    /// How each round ended.
    pub rounds: Vec<RoundResult>,
    /// Each entrant's rank and score, in entry order.
    pub results: Vec<Standing>,
    /// What went wrong with robots, in the order that it happened.
    pub incidents: Vec<Incident>,
    /// A tally for each robot whose event handlers threw.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub handler_exceptions: Vec<HandlerExceptions>,
    /// The Java that played it, if a robot met an error that another Java might not throw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub java: Option<String>,
    /// The CPU time of each robot that was timed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cpu_time: Vec<CpuTime>,
    /// The robots that wrote files which were not kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsaved_data: Vec<String>,
}

/// Something that went wrong with one robot. The battle went on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Incident {
    /// The robot's name in the battle.
    pub robot: String,
    /// Its team's name, if it has a team.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// The round, counted from 1.
    pub round: u32,
    /// The turn within that round.
    pub turn: u32,
    /// What kind of thing it was.
    pub kind: IncidentKind,
    /// What happened. It may hold the robot's own text, so escape it for display.
    pub message: String,
}

/// The exceptions that ended one robot's event handlers. As in classic, the robot played on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandlerExceptions {
    /// The robot's name in the battle.
    pub robot: String,
    /// Its team's name, if it has a team.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// How many there were.
    pub count: u64,
    /// The round of the first, counted from 1.
    pub round: u32,
    /// The turn of the first.
    pub turn: u32,
    /// The first one's text, with the robot's line that threw it.
    pub message: String,
}

/// A robot's CPU time over the turns that it was alive in, but for the start of each round and its
/// first turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CpuTime {
    /// The robot's name in the battle.
    pub robot: String,
    /// The mean time of a turn, in microseconds.
    pub mean_micros: f64,
    /// The longest time of a turn, in microseconds.
    pub worst_micros: f64,
    /// How many turns it skipped, which is 0 unless timing is classic.
    pub skipped_turns: u64,
}

impl BattleResult {
    pub(crate) fn new(battle: &Battle, seed: i64, incidents: Vec<Incident>) -> BattleResult {
        BattleResult {
            seed,
            rules_version: RULES_VERSION,
            digest: battle.digest(),
            repeatable: incidents.iter().all(|incident| incident.kind.repeats()),
            rounds: battle.rounds().to_vec(),
            results: battle.standings(),
            incidents,
            ..BattleResult::default()
        }
    }

    /// The turns of all rounds together.
    pub fn turns(&self) -> u64 {
        self.rounds.iter().map(|round| u64::from(round.turns)).sum()
    }
}
