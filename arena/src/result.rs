//! What a battle comes to.

use serde::{Deserialize, Serialize};
use tankard_engine::{Battle, IncidentKind, RULES_VERSION, RoundResult, Standing};

use crate::Trouble;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BattleResult {
    pub seed: i64,
    pub rules_version: u32,
    pub digest: String,
    /// Whether the same seed is sure to give the same battle again.
    pub repeatable: bool,
    pub rounds: Vec<RoundResult>,
    /// In entry order.
    pub results: Vec<Standing>,
    pub incidents: Vec<Incident>,
    /// For each robot whose event handlers threw.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub handler_exceptions: Vec<HandlerExceptions>,
    /// The Java that played it, if a robot met an error that another Java might not throw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub java: Option<String>,
    /// For each robot that was timed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cpu_time: Vec<CpuTime>,
    /// The robots that wrote files which were not kept.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsaved_data: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    pub robot: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// Counted from 1.
    pub round: u32,
    pub turn: u32,
    pub kind: IncidentKind,
    pub message: String,
}

/// The exceptions that ended one robot's event handlers. As in classic, the robot played on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandlerExceptions {
    pub robot: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    pub count: u64,
    /// The round of the first, counted from 1.
    pub round: u32,
    pub turn: u32,
    /// The first, with the robot's line that threw it.
    pub message: String,
}

/// Over the turns that a robot was alive in, but for the start of each round and its first turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CpuTime {
    pub robot: String,
    pub mean_micros: f64,
    pub worst_micros: f64,
    /// Always 0 unless timing is classic.
    pub skipped_turns: u64,
}

impl BattleResult {
    pub fn new(battle: &Battle, seed: i64, incidents: Vec<Incident>) -> BattleResult {
        BattleResult {
            seed,
            rules_version: RULES_VERSION,
            digest: battle.digest(),
            repeatable: incidents.iter().all(|incident| incident.kind.repeats()),
            rounds: battle.rounds().to_vec(),
            results: battle.standings(),
            incidents,
            handler_exceptions: Vec::new(),
            java: None,
            cpu_time: Vec::new(),
            unsaved_data: Vec::new(),
        }
    }

    pub fn troubles(&self) -> impl Iterator<Item = Trouble> + use<> {
        Trouble::all(self.seed, self.incidents.clone(), self.handler_exceptions.clone())
    }

    pub fn turns(&self) -> u64 {
        self.rounds.iter().map(|round| u64::from(round.turns)).sum()
    }
}
