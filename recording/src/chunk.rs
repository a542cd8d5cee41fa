//! Cuts a battle into the pieces that are stored, and sent to the viewer.

use serde::{Deserialize, Serialize};
use tankard_arena::Match;

use crate::debug_output::{DebugCollector, DebugOutput};
use crate::frames::{FrameEncoder, Frames, Scales};

pub(super) const MAX_TURNS: u32 = 4096;
const MAX_DEBUG_OUTPUT_BYTES: usize = 4 << 20;

/// The turns that a chunk covers, all of one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// The round, counted from 1.
    pub round: u32,
    /// The first turn.
    pub first_turn: u32,
    /// How many turns there are.
    pub turns: u32,
}

impl Span {
    /// The last turn.
    pub fn last_turn(self) -> u32 {
        self.first_turn + self.turns - 1
    }
}

/// All that the viewer needs to show some turns. `viewer/page/round.js` reads it as JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Chunk {
    /// Which turns they are.
    pub span: Span,
    /// What there is to see on the field.
    pub frames: Frames,
    /// What the robots printed and painted.
    pub debug_output: DebugOutput,
}

/// Watches every turn of a battle, and makes chunks of a bounded size.
pub struct ChunkBuilder {
    scales: Scales,
    span: Span,
    encoder: FrameEncoder,
    collector: DebugCollector,
}

impl ChunkBuilder {
    /// A builder for this many robots, whose frames have these scales.
    pub fn new(robots: usize, scales: Scales) -> ChunkBuilder {
        let (encoder, collector) = (FrameEncoder::new(robots, scales), DebugCollector::new(robots));
        ChunkBuilder { scales, span: Span::default(), encoder, collector }
    }

    /// Has the robots send their consoles, debug properties and CPU time.
    pub fn watch_all(playing: &mut Match) {
        for robot in 0..playing.battle().roster().robots().len() {
            let watch = playing.watch(robot);
            (watch.console, watch.cpu_time) = (true, true);
        }
    }

    /// Takes in the last step. Returns the chunk before it, if it begins a new one.
    pub fn add(&mut self, playing: &Match) -> Option<Chunk> {
        let battle = playing.battle();
        let (round, turn) = (battle.round(), battle.turn());
        let full = self.span.turns == MAX_TURNS || self.collector.bytes > MAX_DEBUG_OUTPUT_BYTES;
        let finished = if full || round != self.span.round { self.take() } else { None };
        if round != self.span.round {
            *self = ChunkBuilder::new(battle.roster().robots().len(), self.scales);
            self.span.round = round;
        }
        self.span.turns += 1;
        self.encoder.add(battle.snapshot());
        self.collector.begin_turn();
        for (robot, notice) in battle.notices() {
            self.collector.print(turn, *robot, format!("{notice}\n"));
        }
        for (robot, _, output) in playing.answers() {
            self.collector.add(turn, robot, output);
        }
        finished
    }

    /// Ends the chunk with the turns since the last one, if there are any.
    pub fn take(&mut self) -> Option<Chunk> {
        let span = self.span;
        self.span = Span { first_turn: span.first_turn + span.turns, turns: 0, ..span };
        (span.turns > 0).then(|| Chunk {
            span,
            frames: self.encoder.take(),
            debug_output: self.collector.take(),
        })
    }
}
