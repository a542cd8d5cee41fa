//! Robot jars and class folders: properties, teams, codesize and bytecode rewriting.

mod code;
pub mod rewrite;
mod robot;

pub use code::Code;
pub use robot::{JavaEntrant, JavaRobot, JavaTeam, RobotKind};
