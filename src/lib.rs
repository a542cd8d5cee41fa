//! Runs classic Robocode robots exactly, repeatably, safely and fast.
//!
//! ```
//! use tankard::{Arena, Resolver, Settings};
//!
//! let robots = Resolver::new(&[] as &[&str])?;
//! let entrants = [robots.resolve("bots.StopAndGo")?, robots.resolve("rust.StopAndGo")?];
//! let result = Arena::default().play(&entrants, &Settings { seed: 1, ..Settings::default() })?;
//! assert_eq!(result.rounds.len(), 10);
//! # Ok::<(), tankard::Error>(())
//! ```

pub use tankard_arena::*;
pub use tankard_bot_api as bot;
pub use tankard_engine as engine;
pub use tankard_engine::Rules;
pub use tankard_robot_jar as jar;
