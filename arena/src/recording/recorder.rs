//! Writes a recording while its battle is played.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tankard_engine::{Battle, Reply, Roster};

use super::coder::Coder;
use super::file::{Writer, is_recording, pack};
use super::script::Script;
use super::{COARSE, Crew, Error, Fault, Identity, Reel, Setup, Span, Summary, to_bytes};
use crate::{BattleResult, Entrant, Match, Program, Settings};

/// Call [`add`](Recorder::add) after every step of a [`Match`], from the first.
pub struct Recorder {
    path: PathBuf,
    writer: Writer,
    setup: Setup,
    crew: Crew,
    spans: Vec<Span>,
    /// Plays along, to know what a reader will know when it comes to each reply.
    shadow: Battle,
    scripts: Vec<Script>,
    coder: Coder,
    reply: Reply,
}

impl Recorder {
    /// Fails at once if the file cannot be written. Painting is recorded of robots that have it on.
    pub fn create(
        path: &Path,
        entrants: &[Entrant],
        settings: &Settings,
        game: &mut Match,
    ) -> Result<Recorder, Error> {
        // A forgotten file name makes --record take the robot's jar that follows it.
        let holds_something = fs::metadata(path).is_ok_and(|old| !old.is_file() || old.len() > 0);
        if holds_something && !is_recording(path) {
            return Err(Error { path: path.to_owned(), fault: Fault::Occupied });
        }
        let writer = Writer::create(path).map_err(|cause| unwritable(path, cause))?;
        let members = entrants.iter().flat_map(Entrant::members);
        let identity = |member: &crate::Member| Identity {
            code: match &member.program {
                Program::Java(robot) => Some(hex::encode(robot.code.hash())),
                _ => None,
            },
            painted: false,
        };
        let setup = Setup {
            rules: settings.rules.clone(),
            entries: entrants.iter().map(Entrant::entry).collect(),
            robots: members.map(identity).collect(),
        };
        let shadow = Battle::new(setup.rules.clone(), Roster::new(&setup.entries), settings.seed);
        Crew::tune_in(game);
        Ok(Recorder {
            path: path.to_owned(),
            writer,
            crew: Crew::new(setup.robots.len(), COARSE),
            spans: Vec::new(),
            shadow: shadow.expect("the match was made from the same rules"),
            scripts: vec![Script::default(); setup.robots.len()],
            coder: Coder::writer(),
            reply: Reply::default(),
            setup,
        })
    }

    pub fn add(&mut self, game: &Match) -> Result<(), Error> {
        if let Some(reel) = self.crew.add(game) {
            self.write(&reel).map_err(|cause| unwritable(&self.path, cause))?;
        }
        self.shadow.advance();
        for (robot, reply, output) in game.answers() {
            self.setup.robots[robot].painted |= !output.painting.is_empty();
            self.reply.clone_from(reply);
            self.scripts[robot].code(&mut self.coder, &self.shadow.view(robot), &mut self.reply);
            self.shadow.accept(robot, &self.reply);
        }
        Ok(())
    }

    pub fn finish(self, result: &BattleResult) -> Result<(), Error> {
        assert_eq!(
            self.shadow.digest(),
            result.digest,
            "the recorder has missed part of the battle"
        );
        let path = self.path.clone();
        self.close(result).map_err(|cause| unwritable(&path, cause))
    }

    fn close(mut self, result: &BattleResult) -> io::Result<()> {
        if let Some(reel) = self.crew.cut() {
            self.write(&reel)?;
        }
        let summary = Summary { setup: self.setup, result: result.clone(), reels: self.spans };
        self.writer.add(&pack(&serde_json::to_vec(&summary)?))?;
        self.writer.finish(&self.path)
    }

    fn write(&mut self, reel: &Reel) -> io::Result<()> {
        self.spans.push(reel.span);
        self.writer.add(&self.coder.finish())?;
        self.writer.add(&pack(&to_bytes(&reel.film)))?;
        self.writer.add(&pack(&to_bytes(&reel.chatter)))
    }
}

fn unwritable(path: &Path, cause: io::Error) -> Error {
    Error { path: path.to_owned(), fault: Fault::Unwritable(cause) }
}
