//! Leagues, or rumbles, in which every robot of a folder meets every other.
//!
//! ```no_run
//! use tankard::Store;
//! use tankard::league::{Division, League, LoadedLeague, Plan, Ranking};
//! use tankard::series::{Runner, RunnerOptions};
//!
//! let mut runner = Runner::new(Store::open("tankard.db")?, RunnerOptions::default());
//! let (division, seed) = (Division::default(), 1);
//! let stored = runner.store().league(division)?;
//! let league = League::resume(stored, division, seed, runner.conditions(&division.rules()))?;
//! let loaded = LoadedLeague::enter(&mut runner, league, "robots".as_ref(), &mut ())?;
//! loaded.play(&mut runner, &Plan::default(), &mut ())?;
//! let ranking = Ranking::load(runner.store(), loaded.into_league())?;
//! println!("{} leads", ranking.league.entrants[ranking.rows[0].entrant].name);
//! # Ok::<(), tankard::Error>(())
//! ```

#[doc(inline)]
pub use tankard_tournament::league::{
    Division, League, LeagueEntrant, LeagueError, LoadedLeague, Pairing, Place, Plan, Ranking,
    Refusal, Row, Shard, Status, StoredBattle, Verification, verify,
};
