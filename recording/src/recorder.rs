//! Writes a recording while its battle is played.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tankard_arena::{BattleResult, Entrant, Implementation, Match, Settings};
use tankard_engine::{Battle, Reply, Roster};

use crate::coder::Coder;
use crate::file::{Writer, deflate, is_recording, to_bytes};
use crate::frames::COARSE;
use crate::recording::Summary;
use crate::reply_codec::ReplyCodec;
use crate::{Chunk, ChunkBuilder, Error, Fault, RecordedRobot, Setup, Span};

/// Writes the recording of a [`Match`]. Call [`add`](Recorder::add) after every step, from the
/// first.
pub struct Recorder {
    path: PathBuf,
    writer: Writer,
    setup: Setup,
    builder: ChunkBuilder,
    spans: Vec<Span>,
    /// A second engine that plays along, to know what a reader will know when it comes to each
    /// reply.
    mirror: Battle,
    codecs: Vec<ReplyCodec>,
    coder: Coder,
    reply: Reply,
}

impl Recorder {
    /// Begins a recording, or fails at once if the file cannot be written. Painting is recorded of
    /// robots that have it on.
    pub fn create(
        path: &Path,
        entrants: &[Entrant],
        settings: &Settings,
        playing: &mut Match,
    ) -> Result<Recorder, Error> {
        // A forgotten file name makes --record take the robot's jar that follows it.
        let holds_something = fs::metadata(path).is_ok_and(|old| !old.is_file() || old.len() > 0);
        if holds_something && !is_recording(path) {
            return Err(Error { path: path.to_owned(), fault: Fault::Occupied });
        }
        let writer = Writer::create(path).map_err(|cause| unwritable(path, cause))?;
        let robots = entrants.iter().flat_map(Entrant::robots);
        let recorded = |robot: &tankard_arena::Robot| RecordedRobot {
            code: match &robot.implementation {
                Implementation::Java(robot) => Some(hex::encode(robot.code.hash())),
                _ => None,
            },
            painted: false,
        };
        let setup = Setup {
            rules: settings.rules.clone(),
            entrants: entrants.iter().map(Entrant::info).collect(),
            robots: robots.map(recorded).collect(),
        };
        let mirror = Battle::new(setup.rules.clone(), Roster::new(&setup.entrants), settings.seed);
        ChunkBuilder::watch_all(playing);
        Ok(Recorder {
            path: path.to_owned(),
            writer,
            builder: ChunkBuilder::new(setup.robots.len(), COARSE),
            spans: Vec::new(),
            mirror: mirror.expect("the match was made from the same rules"),
            codecs: vec![ReplyCodec::default(); setup.robots.len()],
            coder: Coder::writer(),
            reply: Reply::default(),
            setup,
        })
    }

    /// Records the last step.
    pub fn add(&mut self, playing: &Match) -> Result<(), Error> {
        if let Some(chunk) = self.builder.add(playing) {
            self.write(&chunk).map_err(|cause| unwritable(&self.path, cause))?;
        }
        self.mirror.advance();
        for (robot, reply, output) in playing.answers() {
            self.setup.robots[robot].painted |= !output.painting.is_empty();
            self.reply.clone_from(reply);
            self.codecs[robot].code(&mut self.coder, &self.mirror.view(robot), &mut self.reply);
            self.mirror.accept(robot, &self.reply);
        }
        Ok(())
    }

    /// Writes the file. Until then, any older recording at its path is left as it was.
    pub fn finish(self, result: &BattleResult) -> Result<(), Error> {
        assert_eq!(
            self.mirror.digest(),
            result.digest,
            "the recorder has missed part of the battle"
        );
        let path = self.path.clone();
        self.close(result).map_err(|cause| unwritable(&path, cause))
    }

    fn close(mut self, result: &BattleResult) -> io::Result<()> {
        if let Some(chunk) = self.builder.take() {
            self.write(&chunk)?;
        }
        let summary = Summary { setup: self.setup, result: result.clone(), chunks: self.spans };
        self.writer.add(&deflate(&serde_json::to_vec(&summary)?))?;
        self.writer.finish(&self.path)
    }

    fn write(&mut self, chunk: &Chunk) -> io::Result<()> {
        self.spans.push(chunk.span);
        self.writer.add(&self.coder.finish())?;
        self.writer.add(&deflate(&to_bytes(&chunk.frames)))?;
        self.writer.add(&deflate(&to_bytes(&chunk.debug_output)))
    }
}

fn unwritable(path: &Path, cause: io::Error) -> Error {
    Error { path: path.to_owned(), fault: Fault::Unwritable(cause) }
}
