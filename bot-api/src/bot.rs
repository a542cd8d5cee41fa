//! The trait that a bot implements.

use std::fmt;
use std::sync::Arc;

use crate::paint::Canvas;
use crate::{Score, Tank};

/// A robot's brain. One value plays a whole battle, so what it learns lasts from round to round.
///
/// If it panics, its tank is disabled for the rest of the round, and the same value plays the next.
pub trait Bot: Send {
    /// Called before the first [`turn`](Bot::turn) of each round: the place to forget the last one.
    fn start_round(&mut self, _tank: &mut Tank) {}

    /// Called once a turn, up to and including the turn in which the tank dies or the round stops.
    fn turn(&mut self, tank: &mut Tank);

    /// Called after each turn while someone watches the bot's painting. It cannot change the battle.
    fn paint(&self, _tank: &Tank, _canvas: &mut Canvas) {}

    /// Called when the last round is decided, dead or alive. The best `rank` is 1.
    fn end_battle(&mut self, _tank: &mut Tank, _rank: usize, _score: &Score) {}
}

impl<F: FnMut(&mut Tank) + Send> Bot for F {
    fn turn(&mut self, tank: &mut Tank) {
        self(tank);
    }
}

/// Makes a fresh bot for each battle.
#[derive(Clone)]
pub struct BotFactory {
    make: Arc<dyn Fn() -> Box<dyn Bot> + Send + Sync>,
    version: Option<String>,
}

impl BotFactory {
    pub fn new<B: Bot + 'static>(make: impl Fn() -> B + Send + Sync + 'static) -> BotFactory {
        BotFactory { make: Arc::new(move || Box::new(make())), version: None }
    }

    /// Lets a results store reuse the bot's battles. Change the version whenever its play changes.
    pub fn with_version(self, version: impl Into<String>) -> BotFactory {
        BotFactory { version: Some(version.into()), ..self }
    }

    pub fn version(&self) -> Option<&str> {
        self.version.as_deref()
    }

    pub fn make(&self) -> Box<dyn Bot> {
        (self.make)()
    }
}

impl fmt::Debug for BotFactory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("BotFactory")
    }
}
