//! Everything that is compared of a battle, whichever engine played it.

use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

const ROBOT_FIELDS: [&str; 10] = [
    "state",
    "energy",
    "x",
    "y",
    "velocity",
    "heading",
    "gun heading",
    "radar heading",
    "gun heat",
    "score",
];
const BULLET_FIELDS: [&str; 9] =
    ["id", "owner", "victim", "state", "x", "y", "heading", "power", "frame"];
const SCORE_FIELDS: [&str; 10] = [
    "score",
    "survival",
    "last survivor bonus",
    "bullet damage",
    "bullet bonus",
    "ram damage",
    "ram bonus",
    "firsts",
    "seconds",
    "thirds",
];

/// One battle as either engine played it: every turn, and the results.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub turns: Vec<Turn>,
    pub round_lengths: Vec<u32>,
    /// The entrants' results, in the order in which they were given.
    pub entrants: Vec<Entrant>,
    /// The battle's digest. Empty for classic, which has none.
    pub digest: String,
    /// A line for each incident. Empty for classic, which lists none.
    pub incidents: Vec<String>,
}

/// The state after one turn. States are numbered as in classic's snapshots, and no victim is -1.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    /// The round, counted from 1.
    pub round: u32,
    /// The turn of the round, counted from 1.
    pub time: u32,
    pub robots: Vec<[f64; ROBOT_FIELDS.len()]>,
    pub bullets: Vec<[f64; BULLET_FIELDS.len()]>,
    /// What each robot printed.
    pub consoles: Vec<String>,
}

/// An entrant's name and final scores, in the order of `SCORE_FIELDS`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub scores: [f64; SCORE_FIELDS.len()],
}

/// A few bytes a turn that tell whether two battles had the same states.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    pub round_lengths: Vec<u32>,
    pub entrants: Vec<Entrant>,
    turns: Vec<u32>,
}

/// The first thing that differs between classic and tankard.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub place: String,
    pub classic: String,
    pub tankard: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: classic has {}, tankard has {}", self.place, self.classic, self.tankard)
    }
}

impl Difference {
    pub(crate) fn of<T: PartialEq + fmt::Debug>(
        place: impl fmt::Display,
        classic: T,
        tankard: T,
    ) -> Option<Self> {
        (classic != tankard).then(|| Difference {
            place: place.to_string(),
            classic: format!("{classic:?}"),
            tankard: format!("{tankard:?}"),
        })
    }

    fn within(self, place: impl fmt::Display) -> Difference {
        Difference { place: format!("{place}, {}", self.place), ..self }
    }
}

impl Record {
    /// The first difference in the game's state or results from the battle that tankard played.
    pub fn state_difference(&self, tankard: &Record) -> Option<Difference> {
        let names = |record: &Record| {
            record.entrants.iter().map(|entrant| entrant.name.clone()).collect::<Vec<_>>()
        };
        let scores = |record: &Record| {
            record.entrants.iter().map(|entrant| entrant.scores).collect::<Vec<_>>()
        };
        Difference::of("names", names(self), names(tankard))
            .or_else(|| {
                self.turns
                    .iter()
                    .zip(&tankard.turns)
                    .find_map(|(classic, ours)| classic.difference(ours))
            })
            .or_else(|| {
                Difference::of("round lengths", &self.round_lengths, &tankard.round_lengths)
            })
            .or_else(|| Difference::of("turns", self.turns.len(), tankard.turns.len()))
            .or_else(|| row_difference("entrant", &SCORE_FIELDS, &scores(self), &scores(tankard)))
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint {
            round_lengths: self.round_lengths.clone(),
            entrants: self.entrants.clone(),
            turns: self.turns.iter().map(Turn::hash).collect(),
        }
    }
}

impl Fingerprint {
    /// How many turns from the start are the same in both.
    pub fn turns_in_common(&self, other: &Fingerprint) -> usize {
        self.turns.iter().zip(&other.turns).take_while(|(ours, theirs)| ours == theirs).count()
    }
}

impl Turn {
    fn difference(&self, tankard: &Turn) -> Option<Difference> {
        let difference = Difference::of(
            "round and turn",
            (self.round, self.time),
            (tankard.round, tankard.time),
        )
        .or_else(|| row_difference("robot", &ROBOT_FIELDS, &self.robots, &tankard.robots))
        .or_else(|| row_difference("bullet", &BULLET_FIELDS, &self.bullets, &tankard.bullets))?;
        Some(difference.within(format_args!("round {}, turn {}", self.round, self.time)))
    }

    /// A hash of the turn's robots and bullets. Sweeps keep these, so a change here means playing
    /// classic's battles again.
    fn hash(&self) -> u32 {
        let numbers = self.robots.as_flattened().iter().chain(self.bullets.as_flattened());
        let bytes: Vec<u8> = numbers.flat_map(|&number| bits(number).to_le_bytes()).collect();
        (xxh3_64(&bytes) >> 32) as u32
    }
}

/// The bits by which a number is compared. The sign of zero counts, but all NaNs are one, as in
/// Java.
fn bits(number: f64) -> u64 {
    if number.is_nan() { u64::MAX } else { number.to_bits() }
}

fn row_difference<const N: usize>(
    noun: &str,
    fields: &[&str; N],
    classic: &[[f64; N]],
    tankard: &[[f64; N]],
) -> Option<Difference> {
    let mut numbers = classic.as_flattened().iter().zip(tankard.as_flattened()).enumerate();
    match numbers.find(|(_, (classic, tankard))| bits(**classic) != bits(**tankard)) {
        Some((index, (classic, tankard))) => {
            let place = format_args!("{noun} {}, {}", index / N, fields[index % N]);
            Some(Difference {
                place: place.to_string(),
                classic: format!("{classic:?}"),
                tankard: format!("{tankard:?}"),
            })
        }
        None => Difference::of(format_args!("{noun} count"), classic.len(), tankard.len()),
    }
}
