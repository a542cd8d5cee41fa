//! The rules of classic Robocode 1.11.1, as a pure function of state and commands.
//!
//! Results, snapshots and recordings are made of these types. A [`Battle`] can also be driven by
//! hand, with no robots behind it.
//!
//! ```
//! use tankard::engine::{Battle, Commands, EntrantInfo, Reply, RobotInfo, Roster, Rules};
//!
//! let spinner = RobotInfo { name: "a.Spinner".into(), ..RobotInfo::default() };
//! let roster = Roster::new(&[EntrantInfo::Robot(spinner.clone()), EntrantInfo::Robot(spinner)]);
//! let mut battle = Battle::new(Rules { rounds: 1, ..Rules::default() }, roster, 42)?;
//! let spin = Commands { body_turn: 1.0, ..Commands::default() };
//! while battle.advance() {
//!     for robot in battle.awake().to_vec() {
//!         battle.accept(robot, &Reply { commands: Some(spin), ..Reply::default() });
//!     }
//! }
//! assert_eq!(battle.standings()[1].name, "a.Spinner (2)");
//! # Ok::<(), tankard::Error>(())
//! ```

#[doc(inline)]
pub use tankard_engine::{
    Battle, Briefing, BulletInfo, BulletSnapshot, BulletState, Colors, Commands, EntrantInfo,
    Event, IncidentKind, Input, Message, Name, Next, Output, RULES_VERSION, Reply, RobotInfo,
    RobotSnapshot, RobotState, Roster, RosterEntrant, RoundResult, Rules, RulesError, Score, Shot,
    Snapshot, Standing, StartPosition, Status, TeamMessage, View, Watch,
};
