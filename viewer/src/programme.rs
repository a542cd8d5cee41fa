//! What the page is told about a battle. `page/source.js` has the same types.

use serde::Serialize;
use tankard_arena::recording::Span;
use tankard_arena::{BattleResult, Incident};
use tankard_engine::{Roster, RoundResult, Rules, Standing};

#[derive(Serialize)]
pub struct Programme {
    /// As text, because JavaScript would round it.
    seed: String,
    width: u32,
    height: u32,
    round_count: u32,
    pub robots: Vec<Robot>,
    entrants: Vec<String>,
    pub live: bool,
    pub notice: Option<String>,
    pub progress: Progress,
}

#[derive(Serialize)]
pub struct Robot {
    name: String,
    entrant: usize,
    droid: bool,
    pub paints: bool,
}

#[derive(Default, Serialize)]
pub struct Progress {
    last_turns: Vec<u32>,
    pub rounds: Vec<RoundResult>,
    results: Option<Vec<Standing>>,
    incidents: Vec<Incident>,
}

impl Programme {
    pub fn new(rules: &Rules, roster: &Roster, seed: i64) -> Programme {
        let sides = roster.entrants().iter().enumerate();
        let robots = sides.flat_map(|(entrant, side)| {
            roster.robots()[side.robots.clone()].iter().map(move |info| Robot {
                name: info.name.clone(),
                entrant,
                droid: info.droid,
                paints: true,
            })
        });
        Programme {
            seed: seed.to_string(),
            width: rules.width,
            height: rules.height,
            round_count: rules.rounds,
            robots: robots.collect(),
            entrants: roster.entrants().iter().map(|side| side.name.clone()).collect(),
            live: false,
            notice: None,
            progress: Progress::default(),
        }
    }
}

impl Progress {
    /// Spans come in order.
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
