//! What the page is told about a battle. `page/source.js` has the same types.

use serde::Serialize;
use tankard_arena::{BattleResult, Incident};
use tankard_engine::physics::RADAR_SCAN_RADIUS;
use tankard_engine::{RobotState, Roster, RoundResult, Rules, Standing};
use tankard_recording::{CPU_STEPS_PER_DOUBLING, SHOT_SCALE, STATES, Span};

/// The most key and mouse events that wait for a robot's next turn.
pub const MAX_INPUTS: usize = 64;

/// All that the page knows of a battle besides its chunks.
#[derive(Serialize)]
pub struct BattleInfo {
    /// The seed, as text, because JavaScript would round it.
    seed: String,
    width: u32,
    height: u32,
    round_count: u32,
    pub robots: Vec<Robot>,
    entrants: Vec<String>,
    pub live: bool,
    pub notice: Option<String>,
    pub progress: Progress,
    constants: Constants,
}

/// The numbers that the page shares with Rust.
#[derive(Serialize)]
struct Constants {
    scan_radius: f64,
    max_inputs: usize,
    shot_scale: f64,
    states: &'static [RobotState],
    cpu_steps_per_doubling: f64,
}

#[derive(Serialize)]
pub struct Robot {
    name: String,
    entrant: usize,
    droid: bool,
    pub paints: bool,
}

/// How far the battle has got.
#[derive(Default, Serialize)]
pub struct Progress {
    last_turns: Vec<u32>,
    pub rounds: Vec<RoundResult>,
    results: Option<Vec<Standing>>,
    incidents: Vec<Incident>,
}

impl BattleInfo {
    pub fn new(rules: &Rules, roster: &Roster, seed: i64) -> BattleInfo {
        let entrants = roster.entrants().iter().enumerate();
        let robots = entrants.flat_map(|(entrant, entered)| {
            roster.robots()[entered.robots.clone()].iter().map(move |info| Robot {
                name: info.name.clone(),
                entrant,
                droid: info.droid,
                paints: true,
            })
        });
        BattleInfo {
            seed: seed.to_string(),
            width: rules.width,
            height: rules.height,
            round_count: rules.rounds,
            robots: robots.collect(),
            entrants: roster.entrants().iter().map(|entrant| entrant.name.clone()).collect(),
            live: false,
            notice: None,
            progress: Progress::default(),
            constants: Constants {
                scan_radius: RADAR_SCAN_RADIUS,
                max_inputs: MAX_INPUTS,
                shot_scale: SHOT_SCALE,
                states: &STATES,
                cpu_steps_per_doubling: CPU_STEPS_PER_DOUBLING,
            },
        }
    }
}

impl Progress {
    /// Notes that a chunk is ready. Chunks come in order.
    pub fn add(&mut self, span: Span) {
        self.last_turns.truncate(span.round as usize - 1);
        self.last_turns.push(span.last_turn());
    }

    pub fn finish(&mut self, result: &BattleResult) {
        self.rounds.clone_from(&result.rounds);
        self.results = Some(result.results.clone());
        self.incidents.clone_from(&result.incidents);
    }

    pub fn rounds_begun(&self) -> impl Iterator<Item = u32> {
        (1..).take(self.last_turns.len())
    }
}
