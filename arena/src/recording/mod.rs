//! Recordings of battles, which replay with no jars and no Java.
//!
//! A recording holds each stretch of a battle twice. The robots' exact replies, played through
//! the engine, give the battle again to the last bit, but only under the same rules. A coarse
//! [`Film`] shows it under any rules. `docs/recordings.md` describes the file.

mod chatter;
mod coder;
mod error;
mod file;
mod film;
mod habits;
mod number;
mod recorder;
mod reel;
mod replay;
mod script;

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tankard_engine::{EntrantInfo, Roster, Rules};

pub use self::chatter::Chatter;
pub use self::error::{Error, Fault};
use self::file::Blocks;
pub use self::file::{FORMAT_VERSION, pack};
use self::film::Camera;
pub use self::film::{COARSE, FINE, Film};
pub use self::recorder::Recorder;
pub use self::reel::{Crew, Reel, Span};
pub use self::replay::Replay;
use crate::BattleResult;
use crate::lockstep::MAX_ROBOTS;

/// The replies, the film and the chatter.
const BLOCKS_PER_REEL: usize = 3;
/// Far more than the rules allow, so that other rules may allow more.
const MAX_FIELD_SIZE: u32 = 100_000;

/// With the result's seed, all that is needed to set the battle up again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub entries: Vec<EntrantInfo>,
    /// In the order of the roster.
    pub robots: Vec<Identity>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Identity {
    /// The content hash of a Java robot's files.
    pub code: Option<String>,
    /// Whether any of its painting is in the recording.
    pub painted: bool,
}

/// The last block, in JSON. Fields that are added to these types need defaults.
#[derive(Serialize, Deserialize)]
struct Summary {
    setup: Setup,
    result: BattleResult,
    reels: Vec<Span>,
}

/// A recording that is whole.
pub struct Recording {
    path: PathBuf,
    blocks: Blocks,
    summary: Summary,
    /// For each reel, the tracks of a fine film, or none at all.
    fine_tracks: Vec<Vec<u8>>,
}

impl Recording {
    pub fn open(path: &Path) -> Result<Recording, Error> {
        let read = || {
            let blocks = Blocks::read(File::open(path)?)?;
            let last = blocks.count().checked_sub(1).ok_or(Fault::Damaged)?;
            let summary = serde_json::from_slice::<Summary>(&blocks.unpack(last)?).ok();
            let summary = summary.filter(|summary| summary.is_sound(last)).ok_or(Fault::Damaged)?;
            Ok(Recording { path: path.to_owned(), blocks, summary, fine_tracks: Vec::new() })
        };
        read().map_err(|fault| Error { path: path.to_owned(), fault })
    }

    pub fn setup(&self) -> &Setup {
        &self.summary.setup
    }

    pub fn roster(&self) -> Roster {
        Roster::new(&self.setup().entries)
    }

    /// As it was stored. A [`Replay`] checks it.
    pub fn result(&self) -> &BattleResult {
        &self.summary.result
    }

    pub fn spans(&self) -> &[Span] {
        &self.summary.reels
    }

    /// Replays the battle, so that from now on its reels have [`FINE`] films.
    pub fn refine(&mut self) -> Result<(), Error> {
        let robots = self.setup().robots.len();
        let (mut replay, mut camera) = (Replay::new(self)?, Camera::new(robots, FINE));
        let mut fine_tracks = Vec::new();
        while replay.step()? {
            if replay.battle().turn() == 0 {
                camera = Camera::new(robots, FINE);
            }
            camera.add(replay.battle().snapshot());
            if replay.ends_reel() {
                fine_tracks.push(to_bytes(&camera.cut().tracks));
            }
        }
        self.fine_tracks = fine_tracks;
        Ok(())
    }

    /// The reels of a round, which is counted from 1.
    pub fn round(&self, round: u32) -> Result<Vec<Reel>, Error> {
        let first = self.spans().partition_point(|span| span.round < round);
        let end = self.spans().partition_point(|span| span.round <= round);
        (first..end).map(|index| self.reel(index).map_err(|fault| self.error(fault))).collect()
    }

    fn reel(&self, index: usize) -> Result<Reel, Fault> {
        let mut film: Film = from_bytes(&self.blocks.unpack(BLOCKS_PER_REEL * index + 1)?)?;
        if let Some(tracks) = self.fine_tracks.get(index) {
            (film.scales, film.tracks) = (FINE, from_bytes(tracks)?);
        }
        let chatter = from_bytes(&self.blocks.unpack(BLOCKS_PER_REEL * index + 2)?)?;
        Ok(Reel { span: self.spans()[index], film, chatter })
    }

    fn replies(&self, reel: usize) -> &[u8] {
        self.blocks.get(BLOCKS_PER_REEL * reel)
    }

    fn error(&self, fault: Fault) -> Error {
        Error { path: self.path.clone(), fault }
    }
}

impl Summary {
    /// A checksum shows that a file is as it was written, but not that tankard wrote it.
    fn is_sound(&self, reel_blocks: usize) -> bool {
        let roster = Roster::new(&self.setup.entries);
        let mut due = (0, None);
        let follows = |span: &Span| {
            let in_place = (span.round, Some(span.first_turn)) == due
                || (span.round, span.first_turn) == (due.0 + 1, 0);
            due = (span.round, span.first_turn.checked_add(span.turns));
            in_place && due.1.is_some() && (1..=reel::MAX_TURNS).contains(&span.turns)
        };
        (1..=MAX_ROBOTS).contains(&self.setup.robots.len())
            && roster.robots().len() == self.setup.robots.len()
            && roster.entrants().iter().all(|entrant| !entrant.robots.is_empty())
            && self.setup.rules.width.max(self.setup.rules.height) <= MAX_FIELD_SIZE
            && !self.reels.is_empty()
            && self.reels.len() * BLOCKS_PER_REEL == reel_blocks
            && self.reels.iter().all(follows)
    }
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("reels hold nothing that postcard refuses")
}

fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    postcard::from_bytes(bytes).map_err(|_| Fault::Damaged)
}
