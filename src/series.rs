//! Many battles on all cores, each played once and kept in a results store.
//!
//! [`bench()`] scores one entrant against a [`TestBed`], and [`compare()`] tells whether one
//! version beats another. A [`Runner`] plays the battles for both.
//!
//! ```
//! use tankard::series::{Contender, Runner, RunnerOptions, TestBed, bench};
//! use tankard::{Resolver, Store};
//!
//! let robots = Resolver::new(&[] as &[&str])?;
//! let challenger = Contender::resolve(&robots, "rust.StopAndGo")?;
//! let bed = TestBed::of([Contender::resolve(&robots, "rust.HeadOnShooter")?]);
//! let mut runner = Runner::new(Store::in_memory()?, RunnerOptions::default());
//! let (seasons, seed) = (2, 1);
//! let report = bench(&mut runner, &challenger, &bed, seasons, seed, &mut ())?;
//! assert!(report.overall.aps.mean > 50.0);
//! # Ok::<(), tankard::Error>(())
//! ```

#[doc(inline)]
pub use tankard_tournament::series::{
    Bench, Change, Comparison, Contender, Estimate, Figures, Interval, Lineup, Observer, Rrc,
    Runner, RunnerOptions, Scale, ScoredBattle, Scoring, SequentialTest, SeriesError, TestBed,
    Verdict, bench, compare, robot_files,
};
