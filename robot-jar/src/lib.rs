//! Robot jars and class folders: properties, teams, codesize and bytecode rewriting.

mod code;
mod robot;

pub use code::Code;
pub use robot::{JavaEntrant, JavaRobot, JavaTeam, RobotKind};
