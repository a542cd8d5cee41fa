//! Plays a recording's replies through the engine.

use tankard_engine::{Battle, RULES_VERSION, Reply};

use crate::coder::Coder;
use crate::reply_codec::ReplyCodec;
use crate::{Error, Fault, Recording};

/// A recorded battle in progress. It steps as a [`Match`](tankard_arena::Match) does, with no
/// robots.
pub struct Replay<'a> {
    recording: &'a Recording,
    battle: Battle,
    codecs: Vec<ReplyCodec>,
    replies: Vec<Reply>,
    coder: Coder,
    chunks_begun: usize,
    turns_left: u32,
}

impl<'a> Replay<'a> {
    /// Sets the recorded battle up.
    pub fn new(recording: &'a Recording) -> Result<Replay<'a>, Error> {
        let (rules, roster) = (recording.setup().rules.clone(), recording.roster());
        let robots = roster.robots().len();
        Ok(Replay {
            recording,
            battle: Battle::new(rules, roster, recording.result().seed)
                .map_err(|_| diverged(recording))?,
            codecs: vec![ReplyCodec::default(); robots],
            replies: vec![Reply::default(); robots],
            coder: Coder::reader(Vec::new()),
            chunks_begun: 0,
            turns_left: 0,
        })
    }

    /// The engine's state.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// The replies of the robots that were woken in the last step, without colours or the bodies
    /// of messages.
    pub fn answers(&self) -> impl Iterator<Item = (usize, &Reply)> {
        self.battle.awake().iter().map(|&robot| (robot, &self.replies[robot]))
    }

    /// Whether the last step was the last of a chunk.
    pub(super) fn ends_chunk(&self) -> bool {
        self.turns_left == 0
    }

    /// Starts a round or plays a turn. Returns false once the battle is over and has given the
    /// recorded digest and scores.
    pub fn step(&mut self) -> Result<bool, Error> {
        let goes_on = self.battle.advance();
        let faithful =
            if goes_on { self.begin_turn() && self.answer() } else { self.is_as_recorded() };
        if faithful { Ok(goes_on) } else { Err(diverged(self.recording)) }
    }

    fn begin_turn(&mut self) -> bool {
        if self.turns_left == 0 {
            let now = (self.battle.round(), self.battle.turn());
            let span = self.recording.spans().get(self.chunks_begun);
            let Some(span) = span.filter(|span| (span.round, span.first_turn) == now) else {
                return false;
            };
            self.coder = Coder::reader(self.recording.replies(self.chunks_begun).to_vec());
            (self.chunks_begun, self.turns_left) = (self.chunks_begun + 1, span.turns);
        }
        self.turns_left -= 1;
        true
    }

    fn answer(&mut self) -> bool {
        (0..self.battle.awake().len()).all(|place| {
            let robot = self.battle.awake()[place];
            let reply = &mut self.replies[robot];
            reply.clear();
            self.codecs[robot].code(&mut self.coder, &self.battle.view(robot), reply);
            self.battle.accept(robot, reply);
            !self.coder.is_overrun()
        })
    }

    fn is_as_recorded(&self) -> bool {
        let (battle, result) = (&self.battle, self.recording.result());
        (self.chunks_begun, self.turns_left) == (self.recording.spans().len(), 0)
            && battle.digest() == result.digest
            && battle.rounds() == result.rounds
            && battle.standings() == result.results
    }
}

fn diverged(recording: &Recording) -> Error {
    recording.error(match recording.result().rules_version {
        RULES_VERSION => Fault::Unfaithful,
        other => Fault::OtherRules(other),
    })
}
