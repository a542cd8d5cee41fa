//! Plays one battle or thousands.

mod arena;
mod data_lock;
mod entrant;
mod error;
mod game;
mod hashing;
mod hosted;
mod incidents;
mod kennel;
pub mod league;
mod lockstep;
pub mod recording;
mod result;
mod saved_data;
mod seat;
pub mod series;
mod store;
mod timing;
mod trouble;

pub use arena::Arena;
pub use entrant::{Entrant, Member, Program, Resolver};
pub use error::Error;
pub use game::Game;
pub use lockstep::{Debugged, Match, Settings};
pub use result::{BattleResult, CpuTime, HandlerExceptions, Incident};
pub use store::{Conditions, Store};
pub use tankard_jvm_host::{HostOptions, TurnTimeout};
pub use timing::Timing;
pub use trouble::{Trouble, TroubleKind};
