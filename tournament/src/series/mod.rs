//! Many battles on all cores, each played once and kept in a results store.

mod bench;
mod compare;
mod contender;
mod error;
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
mod workers;

pub use bench::{Bench, Figures, ScoredBattle, bench};
pub use compare::{Change, Comparison, compare};
pub use contender::{Contender, robot_files};
pub use error::SeriesError;
pub use rrc::Rrc;
pub(crate) use runner::{Batch, PlannedBattle};
pub use runner::{Observer, Runner, RunnerOptions, simulated_runner};
pub use scoring::{Scoring, share};
pub use sequential::{SequentialTest, Verdict};
pub use statistics::{Estimate, Interval, Scale};
pub use test_bed::{Lineup, TestBed};
