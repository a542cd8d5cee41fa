//! Robot jars and class folders: finding, checking and packaging them.
//!
//! ```no_run
//! use tankard::jar::{self, Catalog};
//!
//! let mine = jar::open("me.Mine_1.0.jar")?;
//! let newest_walls = Catalog::scan(&["robots"])?.resolve("sample.Walls")?;
//! println!("{} v {}", mine.name(), newest_walls.name());
//! # Ok::<(), tankard::Error>(())
//! ```

#[doc(inline)]
pub use tankard_robot_jar::{
    BattleFile, Catalog, CheckOptions, CheckReport, ClassSize, Code, EntrantSummary, Error,
    JavaEntrant, JavaRobot, JavaTeam, Libraries, Listing, MethodSize, Package, PackageOptions,
    Problem, RobotKind, Severity, StartPositionSpec, WeightClass, open, open_library, package,
    parse_start_positions, paths_to_check,
};
