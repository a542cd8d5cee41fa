//! Plays battles, and keeps robots warm between them.
//!
//! A [`Match`] steps the engine and has each robot think, through that robot's `Controller`. An
//! [`Arena`] holds the `RobotSlot`s whose processes and data folders outlive a battle. A
//! `MatchGroup` steps many matches together, with their Java robots in the lanes of shared
//! processes.

#![warn(missing_docs)]

mod arena;
mod controller;
mod data_lock;
mod entrant;
mod error;
mod external;
mod game;
mod games;
mod group;
mod incidents;
mod lanes;
mod lockstep;
mod many;
mod resolver;
mod result;
mod saved_data;
mod slot;
mod timing;

pub use arena::Arena;
pub use entrant::{Entrant, Implementation, Robot};
pub use error::Error;
pub use game::Game;
pub use games::{GameId, Games};
pub use lockstep::{Debugged, MAX_ROBOTS, Match, Settings};
pub use many::{BattleSource, NumberedBattle, play_many};
pub use resolver::Resolver;
pub use result::{BattleResult, CpuTime, HandlerExceptions, Incident};
pub use tankard_jvm_host::{HostOptions, TurnTimeout};
pub use timing::Timing;
