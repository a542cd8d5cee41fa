//! Loads, checks and packages Java robots, without running any of their code.
//!
//! An entrant is a lone robot or a team. It comes from a jar, or from a class folder: a folder of
//! compiled classes, laid out by package.
//!
//! | To | Use |
//! |---|---|
//! | Load an entrant from a path | [`open`] |
//! | Find or list entrants in folders | [`Catalog::resolve`], [`Catalog::list`] |
//! | Find a jar's problems and its codesize | [`Catalog::check`] |
//! | Make a jar from a class folder | [`package()`] |
//! | Read one of classic's `.battle` files | [`BattleFile::read`] |
//!
//! ```no_run
//! # mod tankard { pub use tankard_robot_jar as jar; }
//! use tankard::jar::{self, Catalog, CheckOptions};
//!
//! let mine = jar::open("me.Mine_1.0.jar")?;
//! let catalog = Catalog::scan(&["robots"])?;
//! let newest_walls = catalog.resolve("sample.Walls")?;
//! println!("{} v {}", mine.name(), newest_walls.name());
//!
//! for problem in catalog.check("me.Mine_1.0.jar".as_ref(), CheckOptions::default()).problems {
//!     println!("{problem}");
//! }
//! # Ok::<(), jar::Error>(())
//! ```

#![warn(missing_docs, unnameable_types)]

mod archive;
mod battle_file;
mod catalog;
mod check;
mod class_path;
mod class_summary;
mod code;
mod codesize;
mod contents;
mod discover;
mod error;
mod folder;
mod found_entrant;
mod hierarchy;
mod ignored;
mod jdk;
pub mod limits;
mod load;
mod package;
mod paths;
mod properties;
mod query;
mod robot;
mod version;

pub use battle_file::{BattleFile, StartPositionSpec, parse_start_positions};
pub use catalog::{Catalog, EntrantSummary, Listing};
pub use check::{CheckOptions, CheckReport, paths_to_check};
pub use class_path::Libraries;
pub use code::Code;
pub use codesize::{ClassSize, MethodSize, WeightClass};
pub use error::{Error, Problem, Severity};
pub use folder::mac_metadata_in;
pub use load::{from_files, open, open_library};
pub use package::{Package, PackageOptions, package};
pub use robot::{JavaEntrant, JavaRobot, JavaTeam, RobotKind};
pub use version::compare as compare_versions;
