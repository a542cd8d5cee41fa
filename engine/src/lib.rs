//! The rules of classic Robocode 1.11.1, as a pure function of state and commands.
//!
//! A [`Battle`] runs no robot's code: it shows each robot a [`View`] and takes its [`Reply`]. A
//! [`Snapshot`] is the whole state after a turn, and a [`Standing`] is a line of the results.
//!
//! Distances are in the field's units, with x to the east and y to the north of the bottom left
//! corner. Angles are in radians, and headings run clockwise from north. Time is in turns. A robot
//! is known by its index in [`Roster::robots`].
//!
//! ```
//! # mod tankard { pub use tankard_engine as engine; }
//! use tankard::engine::{Battle, Commands, EntrantInfo, Reply, RobotInfo, Roster, Rules};
//!
//! let spinner = EntrantInfo::Robot(RobotInfo { name: "a.Spinner".into(), ..Default::default() });
//! let roster = Roster::new(&[spinner.clone(), spinner]);
//! let mut battle = Battle::new(Rules { rounds: 1, ..Rules::default() }, roster, 42)?;
//! let spin = Commands { body_turn: 1.0, ..Commands::default() };
//! while battle.advance() {
//!     for robot in battle.awake().to_vec() {
//!         battle.accept(robot, &Reply { commands: Some(spin), ..Reply::default() });
//!     }
//! }
//! assert_eq!(battle.standings()[1].name, "a.Spinner (2)");
//! assert_eq!(battle.rounds()[0].winner, None);
//! # Ok::<(), tankard_engine::RulesError>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod battle;
mod bullet;
mod digest;
pub mod geometry;
pub mod math;
mod output;
pub mod physics;
pub mod priority;
mod random;
mod reply;
mod robot;
mod roster;
mod rules;
mod score;
mod snapshot;
mod view;

pub use battle::Battle;
pub use output::{IncidentKind, Input, MAX_CONSOLE_BYTES, MAX_PAINTING_BYTES, Output, Watch};
pub use random::{JavaRandom, stream_seed};
pub use reply::{Colors, Commands, Next, Reply, Shot, TeamMessage};
pub use roster::{Briefing, EntrantInfo, RobotInfo, Roster, RosterEntrant};
pub use rules::{Rules, RulesError, StartPosition};
pub use score::{RoundResult, Score, Standing};
pub use snapshot::{BulletSnapshot, BulletState, RobotSnapshot, RobotState, Snapshot};
pub use view::{BulletInfo, Event, Message, Name, Status, View};

/// The version of these rules. It rises with every change that can alter a battle's outcome or
/// digest.
pub const RULES_VERSION: u32 = 2;
