//! Robots and teams that are ready to enter a battle.

use std::sync::Arc;

use serde::Serialize;

use crate::Code;

/// Which of classic's APIs a robot is written against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RobotKind {
    /// A `JuniorRobot`.
    Junior,
    /// A `Robot`, whose calls block until they are done.
    Standard,
    /// An `AdvancedRobot`.
    Advanced,
    /// A `TeamRobot`, which is an advanced robot that can message its teammates.
    Team,
}

/// A Java robot with its code, ready to enter a battle.
#[derive(Clone, Debug)]
pub struct JavaRobot {
    /// The name that classic gives it before numbering duplicates: `a.B 1.0`, or `a.B*` in a class
    /// folder.
    pub name: String,
    /// The name of its main class, such as `a.B`.
    pub class_name: String,
    /// The API that it is written against.
    pub kind: RobotKind,
    /// Whether it is a droid: a robot with no radar and more energy.
    pub droid: bool,
    /// Whether it is a sentry: a robot that guards the border.
    pub sentry: bool,
    /// The oldest Java release that can load it, such as 17.
    pub java_needed: u16,
    /// Whether `getDataFile` creates a missing file. It does not for robots that were packaged
    /// before Robocode 1.8.2.0.
    pub creates_data_files: bool,
    /// Whether its code mentions the data folder or classic's file streams.
    pub uses_data_files: bool,
    /// Whether it comes from a class folder, as opposed to a jar.
    pub is_in_folder: bool,
    /// The files of its jar or class folder.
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

/// A team of Java robots, ready to enter a battle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JavaTeam {
    /// The team's name and version, without the number that a battle adds.
    pub name: String,
    /// The team's robots, the leader first.
    pub members: Vec<JavaRobot>,
}

/// What a jar or class folder enters in a battle: a lone robot or a team.
#[derive(Clone, Debug)]
pub enum JavaEntrant {
    /// A lone robot.
    Robot(JavaRobot),
    /// A team.
    Team(JavaTeam),
}

impl JavaEntrant {
    /// The robot's or the team's name.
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
