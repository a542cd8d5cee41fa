//! What a battle comes to.

use serde::{Deserialize, Serialize};
use tankard_engine::{Battle, IncidentKind, RULES_VERSION, RoundResult, Standing};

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
    /// Counted from 1.
    pub round: u32,
    pub turn: u32,
    pub kind: IncidentKind,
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
            cpu_time: Vec::new(),
            unsaved_data: Vec::new(),
        }
    }

    pub fn turns(&self) -> u64 {
        self.rounds.iter().map(|round| u64::from(round.turns)).sum()
    }
}
