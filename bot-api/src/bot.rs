//! The trait that a bot implements.

use std::fmt;
use std::sync::Arc;

use crate::paint::Canvas;
use crate::{Score, Tank};

/// The program of a robot that is written in Rust. A closure that takes `&mut Tank` is one too.
///
/// One value plays a whole battle, so what it learns lasts from round to round. If it panics, its
/// tank is disabled for the rest of the round, and the same value plays the next.
pub trait Bot: Send {
    /// Prepares for a round. It is called before the round's first [`turn`](Bot::turn), and is the
    /// place to forget the last round.
    fn start_round(&mut self, _tank: &mut Tank) {}

    /// Plays one turn: reads the tank's state and events, and gives it orders. It is called up to
    /// and including the turn in which the tank dies or the round stops.
    fn turn(&mut self, tank: &mut Tank);

    /// Draws debug painting. It is called after each turn while someone watches the bot's painting,
    /// and cannot change the battle.
    fn paint(&self, _tank: &Tank, _canvas: &mut Canvas) {}

    /// Takes the bot's rank and score when the last round is decided, whether its tank is dead or
    /// alive. The best `rank` is 1.
    fn end_battle(&mut self, _tank: &mut Tank, _rank: usize, _score: &Score) {}
}

impl<F: FnMut(&mut Tank) + Send> Bot for F {
    fn turn(&mut self, tank: &mut Tank) {
        self(tank);
    }
}

/// A function that makes a fresh [`Bot`] for each battle, with an optional version.
#[derive(Clone)]
pub struct BotFactory {
    make: Arc<dyn Fn() -> Box<dyn Bot> + Send + Sync>,
    version: Option<String>,
}

impl BotFactory {
    /// A factory that calls `make` for each battle, such as `BotFactory::new(MyBot::default)`.
    pub fn new<B: Bot + 'static>(make: impl Fn() -> B + Send + Sync + 'static) -> BotFactory {
        BotFactory { make: Arc::new(move || Box::new(make())), version: None }
    }

    /// Gives the bot a version, which lets a results store reuse its battles. Change the version
    /// whenever its play changes.
    pub fn with_version(self, version: impl Into<String>) -> BotFactory {
        BotFactory { version: Some(version.into()), ..self }
    }

    /// The version given to [`with_version`](BotFactory::with_version), or `None` if there is none.
    pub fn version(&self) -> Option<&str> {
        self.version.as_deref()
    }

    /// Makes a fresh bot.
    pub fn make(&self) -> Box<dyn Bot> {
        (self.make)()
    }
}

impl fmt::Debug for BotFactory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("BotFactory")
    }
}
