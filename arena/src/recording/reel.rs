//! Cuts a battle into the pieces that are stored, and sent to the viewer.

use serde::{Deserialize, Serialize};

use super::chatter::{Chatter, Listener};
use super::film::{Camera, Film, Scales};
use crate::Match;

pub(super) const MAX_TURNS: u32 = 4096;
const MAX_CHATTER_BYTES: usize = 4 << 20;

/// The turns that a reel covers, all of one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// Counted from 1.
    pub round: u32,
    pub first_turn: u32,
    pub turns: u32,
}

impl Span {
    pub fn last_turn(self) -> u32 {
        self.first_turn + self.turns - 1
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reel {
    pub span: Span,
    pub film: Film,
    pub chatter: Chatter,
}

/// Watches every turn of a battle, and makes reels of a bounded size.
pub struct Crew {
    scales: Scales,
    span: Span,
    camera: Camera,
    listener: Listener,
}

impl Crew {
    pub fn new(robots: usize, scales: Scales) -> Crew {
        let (camera, listener) = (Camera::new(robots, scales), Listener::new(robots));
        Crew { scales, span: Span::default(), camera, listener }
    }

    /// Has the robots send their consoles, debug properties and CPU time.
    pub fn tune_in(game: &mut Match) {
        for robot in 0..game.battle().roster().robots().len() {
            let watch = game.watch(robot);
            (watch.console, watch.cpu_time) = (true, true);
        }
    }

    /// Takes in the last step. Returns the reel before it, if it begins a new one.
    pub fn add(&mut self, game: &Match) -> Option<Reel> {
        let battle = game.battle();
        let (round, turn) = (battle.round(), battle.turn());
        let full = self.span.turns == MAX_TURNS || self.listener.bytes > MAX_CHATTER_BYTES;
        let finished = if full || round != self.span.round { self.cut() } else { None };
        if round != self.span.round {
            *self = Crew::new(battle.roster().robots().len(), self.scales);
            self.span.round = round;
        }
        self.span.turns += 1;
        self.camera.add(battle.snapshot());
        self.listener.begin_turn();
        for (robot, notice) in battle.notices() {
            self.listener.print(turn, *robot, format!("{notice}\n"));
        }
        for (robot, _, output) in game.answers() {
            self.listener.add(turn, robot, output);
        }
        finished
    }

    /// The turns since the last reel, if there are any.
    pub fn cut(&mut self) -> Option<Reel> {
        let span = self.span;
        self.span = Span { first_turn: span.first_turn + span.turns, turns: 0, ..span };
        (span.turns > 0).then(|| Reel {
            span,
            film: self.camera.cut(),
            chatter: self.listener.cut(),
        })
    }
}
