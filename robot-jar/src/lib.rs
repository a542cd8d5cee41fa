//! Robot jars and class folders: properties, teams, checks and codesize.
//!
//! ```no_run
//! use tankard_robot_jar::Catalog;
//!
//! let mine = tankard_robot_jar::open("me.Mine_1.0.jar")?;
//! let newest_walls = Catalog::scan(&["robots"])?.resolve("sample.Walls")?;
//! println!("{} v {}", mine.name(), newest_walls.name());
//! # Ok::<(), tankard_robot_jar::Error>(())
//! ```

mod archive;
mod battle_file;
mod catalog;
mod check;
mod class;
mod class_path;
mod code;
mod codesize;
mod contents;
mod discover;
mod entry;
mod error;
mod folder;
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

pub use battle_file::{BattleFile, StartPosition, parse_start_positions};
pub use catalog::{Catalog, Listed, Listing};
pub use check::{CheckOptions, Report, check_targets};
pub use class_path::Libraries;
pub use code::Code;
pub use codesize::{ClassSize, MethodSize, WeightClass};
pub use error::{Error, Problem, Severity};
pub use folder::mac_metadata_in;
pub use load::{from_files, open, open_library};
pub use package::{Package, PackageOptions, package};
pub use robot::{JavaEntrant, JavaRobot, JavaTeam, RobotKind};
pub use version::compare as compare_versions;
