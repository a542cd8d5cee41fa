//! Runs classic Robocode robots exactly, repeatably, safely and fast.
//!
//! ```
//! use tankard::{Arena, Settings};
//!
//! let entrants = [tankard::robot("bots.StopAndGo")?, tankard::robot("rust.StopAndGo")?];
//! let result = Arena::default().play(&entrants, &Settings { seed: 1, ..Settings::default() })?;
//! assert_eq!(result.rounds.len(), 10);
//! # Ok::<(), tankard::Error>(())
//! ```
//!
//! # Writing a bot
//!
//! A [`Bot`](bot::Bot) gives its [`Tank`](bot::Tank) orders once a turn, and may use the bundled
//! bots' [`parts`]. It can fight in this process, or be an executable whose `main` calls [`run`].
//!
//! ```
//! use tankard::bot::{Bot, BotFactory, Event, Tank};
//! use tankard::{Arena, Entrant, Settings};
//!
//! struct Turret;
//!
//! impl Bot for Turret {
//!     fn turn(&mut self, tank: &mut Tank) {
//!         tank.turn_gun(0.05);
//!         if tank.events().any(|event| matches!(event, Event::Scanned(_))) {
//!             tank.fire(3.0);
//!         }
//!     }
//! }
//!
//! let mine = Entrant::rust("me.Turret", BotFactory::new(|| Turret));
//! let entrants = [mine, tankard::robot("rust.Oscillator")?];
//! let result = Arena::default().play(&entrants, &Settings::default())?;
//! assert!(result.results[0].score.bullet_damage > 0.0);
//! # Ok::<(), tankard::Error>(())
//! ```
//!
//! # Playing turn by turn
//!
//! A [`Game`] hands the caller the tank instead.
//!
//! ```
//! use tankard::bot::Event;
//! use tankard::{Arena, Game, Settings};
//!
//! let opponents = [tankard::robot("rust.HeadOnShooter")?];
//! let mut game = Game::new(&Arena::default(), "me.Learner", &opponents, &Settings::default())?;
//! let mut hits_taken = 0;
//! while let Some(mut tank) = game.next_turn()? {
//!     hits_taken += tank.events().filter(|it| matches!(it, Event::HitByBullet { .. })).count();
//!     tank.drive(if tank.time() % 60 < 30 { 100.0 } else { -100.0 });
//! }
//! assert!(hits_taken > 0);
//! assert_eq!(game.finish()?.results[0].name, "me.Learner");
//! # Ok::<(), tankard::Error>(())
//! ```
//!
//! # Tuning
//!
//! [`series::bench`] scores a bot against a [`test_bed`] on all cores, and [`series::compare`]
//! tells whether one version beats another. `tankard new --rust` writes a search that uses both.

#![warn(missing_docs)]

pub mod bot;
pub mod engine;
pub mod jar;
pub mod league;
pub mod recording;
pub mod series;

use std::process::ExitCode;

#[doc(inline)]
pub use tankard_arena::{
    Arena, BattleResult, CpuTime, Debugged, Entrant, Error, Game, GameId, Games, HandlerExceptions,
    Implementation, Incident, Match, Resolver, Robot, Settings, Timing,
};
#[doc(inline)]
pub use tankard_bots_rust::parts;
#[doc(inline)]
pub use tankard_engine::Rules;
#[doc(inline)]
pub use tankard_jvm_host::{BotExecutable, Error as HostError, HostOptions, TurnTimeout};
#[doc(inline)]
pub use tankard_tournament::{Conditions, Store, StoreError, Trouble, TroubleKind};

/// Finds a bundled robot by name, or a jar, class folder or bot's executable by path.
///
/// A [`Resolver`] also finds robots by name in folders of jars.
pub fn robot(name_or_path: &str) -> Result<Entrant, Error> {
    Resolver::new(&[] as &[&str])?.resolve(name_or_path)
}

/// A duel of 35 rounds with each opponent, which is named as for [`robot`].
///
/// ```
/// let mut bed = tankard::test_bed(["bots.StopAndGo", "rust.Oscillator"])?;
/// bed.rules.rounds = 10;
/// assert_eq!(bed.lineups[1].name(), "rust.Oscillator");
/// # Ok::<(), tankard::Error>(())
/// ```
pub fn test_bed(opponents: impl IntoIterator<Item: AsRef<str>>) -> Result<series::TestBed, Error> {
    let found = opponents.into_iter().map(|name| robot(name.as_ref()).map(Into::into));
    Ok(series::TestBed::of(found.collect::<Result<Vec<_>, _>>()?))
}

/// Makes this program a bot, to be named on tankard's command line as a jar is.
///
/// ```no_run
/// use tankard::bot::Tank;
///
/// fn main() -> std::process::ExitCode {
///     tankard::run(|| |tank: &mut Tank| tank.turn_gun(1.0))
/// }
/// ```
pub fn run<B: bot::Bot + 'static>(make: impl Fn() -> B + Send + Sync + 'static) -> ExitCode {
    tankard_jvm_host::serve_bot(&bot::BotFactory::new(make))
}

#[cfg(doctest)]
#[doc = include_str!("../docs/rust-bots.md")]
struct RustBotsPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/test-beds.md")]
struct TestBedsPage;
