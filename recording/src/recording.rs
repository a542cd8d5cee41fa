//! A recording that has been read, and what its summary holds.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tankard_arena::{BattleResult, MAX_ROBOTS};
use tankard_engine::{EntrantInfo, Roster, Rules};

use crate::chunk::{self, Chunk, Span};
use crate::file::{Blocks, from_bytes};
use crate::{Error, Fault};

/// Each chunk is stored as its replies, its frames and its debug output.
const BLOCKS_PER_CHUNK: usize = 3;
/// The largest field that is believed. It is far more than the rules allow, so that other rules may
/// allow more.
const MAX_FIELD_SIZE: u32 = 100_000;

/// All that is needed to set the battle up again, with the result's seed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The rules that it was played under.
    pub rules: Rules,
    /// Who played, in entry order.
    #[serde(rename = "entries")]
    pub entrants: Vec<EntrantInfo>,
    /// Each robot, in the order of the roster.
    pub robots: Vec<RecordedRobot>,
}

/// What a recording says of one robot besides its play.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecordedRobot {
    /// The content hash of a Java robot's files.
    pub code: Option<String>,
    /// Whether any of its painting is in the recording.
    pub painted: bool,
}

/// The last block, in JSON. Fields that are added to these types need defaults.
#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    pub setup: Setup,
    pub result: BattleResult,
    #[serde(rename = "reels")]
    pub chunks: Vec<Span>,
}

/// A recording that has been read and found whole.
pub struct Recording {
    path: PathBuf,
    blocks: Blocks,
    summary: Summary,
}

impl Recording {
    /// Reads a recording, and checks its checksum.
    pub fn open(path: &Path) -> Result<Recording, Error> {
        let read = || {
            let blocks = Blocks::read(File::open(path)?)?;
            let last = blocks.count().checked_sub(1).ok_or(Fault::Damaged)?;
            let summary = serde_json::from_slice::<Summary>(&blocks.inflate(last)?).ok();
            let summary = summary.filter(|summary| summary.is_sound(last)).ok_or(Fault::Damaged)?;
            Ok(Recording { path: path.to_owned(), blocks, summary })
        };
        read().map_err(|fault| Error { path: path.to_owned(), fault })
    }

    /// The battle's rules and entrants.
    pub fn setup(&self) -> &Setup {
        &self.summary.setup
    }

    /// The robots, under the names that they had in the battle.
    pub fn roster(&self) -> Roster {
        Roster::new(&self.setup().entrants)
    }

    /// The result as it was stored. A [`Replay`](crate::Replay) checks it.
    pub fn result(&self) -> &BattleResult {
        &self.summary.result
    }

    pub(crate) fn spans(&self) -> &[Span] {
        &self.summary.chunks
    }

    /// The places of a round's chunks. Rounds are counted from 1.
    pub(crate) fn chunks_of(&self, round: u32) -> std::ops::Range<usize> {
        let first = self.spans().partition_point(|span| span.round < round);
        first..self.spans().partition_point(|span| span.round <= round)
    }

    /// The chunk at this place, with its coarse frames.
    pub(crate) fn chunk(&self, index: usize) -> Result<Chunk, Error> {
        let read = || {
            let frames = from_bytes(&self.blocks.inflate(BLOCKS_PER_CHUNK * index + 1)?)?;
            let debug_output = from_bytes(&self.blocks.inflate(BLOCKS_PER_CHUNK * index + 2)?)?;
            Ok(Chunk { span: self.spans()[index], frames, debug_output })
        };
        read().map_err(|fault| self.error(fault))
    }

    pub(crate) fn replies(&self, chunk: usize) -> &[u8] {
        self.blocks.get(BLOCKS_PER_CHUNK * chunk)
    }

    pub(crate) fn error(&self, fault: Fault) -> Error {
        Error { path: self.path.clone(), fault }
    }
}

impl Summary {
    /// Whether the summary makes sense. A checksum shows that a file is as it was written, but not
    /// that tankard wrote it.
    fn is_sound(&self, chunk_blocks: usize) -> bool {
        let roster = Roster::new(&self.setup.entrants);
        let mut due = (0, None);
        let follows = |span: &Span| {
            let in_place = (span.round, Some(span.first_turn)) == due
                || (span.round, span.first_turn) == (due.0 + 1, 0);
            due = (span.round, span.first_turn.checked_add(span.turns));
            in_place && due.1.is_some() && (1..=chunk::MAX_TURNS).contains(&span.turns)
        };
        (1..=MAX_ROBOTS).contains(&self.setup.robots.len())
            && roster.robots().len() == self.setup.robots.len()
            && roster.entrants().iter().all(|entrant| !entrant.robots.is_empty())
            && self.setup.rules.width.max(self.setup.rules.height) <= MAX_FIELD_SIZE
            && !self.chunks.is_empty()
            && self.chunks.len() * BLOCKS_PER_CHUNK == chunk_blocks
            && self.chunks.iter().all(follows)
    }
}
