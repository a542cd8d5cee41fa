//! Many battles on all cores, each played once and kept in a results store.
//!
//! ```
//! use tankard_arena::series::{Contender, Runner, RunnerOptions, TestBed, bench};
//! use tankard_arena::{Resolver, Store};
//!
//! let robots = Resolver::new(&[] as &[&str])?;
//! let challenger = Contender::resolve(&robots, "rust.StopAndGo")?;
//! let bed = TestBed::of([Contender::resolve(&robots, "rust.HeadOnShooter")?]);
//! let mut runner = Runner::new(Store::in_memory()?, RunnerOptions::default());
//! let (seasons, seed) = (2, 1);
//! let report = bench(&mut runner, &challenger, &bed, seasons, seed, &mut ())?;
//! assert!(report.overall.aps.mean > 50.0);
//! # Ok::<(), tankard_arena::Error>(())
//! ```

mod bench;
mod compare;
mod contender;
mod crew;
#[cfg(test)]
pub(crate) mod fake;
mod queue;
mod rrc;
mod runner;
mod scoring;
pub(crate) mod seeds;
mod sequential;
#[cfg(test)]
mod simulations;
mod statistics;
mod test_bed;
#[cfg(test)]
mod tests;

pub use bench::{Bench, Bout, Figures, bench};
pub use compare::{Change, Comparison, compare};
pub use contender::{Contender, robot_files};
pub use rrc::Rrc;
pub(crate) use runner::{Card, Fixture};
pub use runner::{Observer, Runner, RunnerOptions};
pub use scoring::{Scoring, share};
pub use sequential::{SequentialTest, Verdict};
pub use statistics::{Estimate, Interval, Scale};
pub use test_bed::{Lineup, TestBed};
