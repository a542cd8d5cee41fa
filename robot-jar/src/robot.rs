//! Robots and teams that are ready to enter a battle.

use std::sync::Arc;

use serde::Serialize;

use crate::Code;

/// Which of classic's APIs a robot is written against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RobotKind {
    Junior,
    Standard,
    Advanced,
    Team,
}

#[derive(Clone, Debug)]
pub struct JavaRobot {
    /// As classic names it before numbering duplicates: `a.B 1.0`, or `a.B*` in a class folder.
    pub name: String,
    pub class_name: String,
    pub kind: RobotKind,
    pub droid: bool,
    pub sentry: bool,
    /// The oldest Java release that can load it, such as 17.
    pub java_needed: u16,
    /// Whether `getDataFile` creates a missing file, which it does not for robots packaged before 1.8.2.0.
    pub creates_data_files: bool,
    /// Whether its code mentions the data folder or classic's file streams.
    pub uses_data_files: bool,
    /// Whether it comes from a class folder, as opposed to a jar.
    pub is_in_folder: bool,
    pub code: Arc<Code>,
}

impl JavaRobot {
    /// The files that its data folder starts with, by their paths inside that folder.
    pub fn data_files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let folder = format!("{}.data/", self.class_name.replace('.', "/"));
        let files = self.code.files().iter();
        files.filter_map(move |(path, bytes)| Some((path.strip_prefix(&folder)?, &bytes[..])))
    }
}

#[derive(Clone, Debug)]
pub struct JavaTeam {
    /// Class name and version, without the number that a battle adds.
    pub name: String,
    /// The leader comes first.
    pub members: Vec<JavaRobot>,
}

#[derive(Clone, Debug)]
pub enum JavaEntrant {
    Robot(JavaRobot),
    Team(JavaTeam),
}

impl JavaEntrant {
    pub fn name(&self) -> &str {
        match self {
            JavaEntrant::Robot(robot) => &robot.name,
            JavaEntrant::Team(team) => &team.name,
        }
    }

    /// The robot alone, or the team's members.
    pub fn robots(&self) -> &[JavaRobot] {
        match self {
            JavaEntrant::Robot(robot) => std::slice::from_ref(robot),
            JavaEntrant::Team(team) => &team.members,
        }
    }
}
