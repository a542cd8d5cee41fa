//! A robot or team as it is found in a jar or class folder, before it is loaded.

use crate::RobotKind;
use crate::hierarchy::RobotInterfaces;
use crate::properties::{Properties, split_list};

/// Where an entrant's files come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Jar,
    Folder,
    /// Files that the program carries in memory.
    Bundled,
}

/// A robot or team that was found in a jar or class folder.
#[derive(Debug)]
pub(crate) struct FoundEntrant {
    pub origin: Origin,
    /// The index of its class path in the jar.
    pub class_path: usize,
    /// The path of its class or team file, without the extension.
    pub path: String,
    /// Its name without a version, such as `a.B`.
    pub class_name: String,
    pub properties: Properties,
    pub kind: EntrantKind,
}

/// Whether an entrant is a lone robot or a team.
#[derive(Debug)]
pub(crate) enum EntrantKind {
    Robot(RobotKind, RobotInterfaces),
    Team,
}

impl FoundEntrant {
    pub fn is_team(&self) -> bool {
        matches!(self.kind, EntrantKind::Team)
    }

    /// The full key of a property that robots and teams both have, such as `robot.version`.
    pub fn key(&self, property: &str) -> String {
        format!("{}.{property}", if self.is_team() { "team" } else { "robot" })
    }

    pub fn properties_path(&self) -> String {
        format!("{}.{}", self.path, if self.is_team() { "team" } else { "properties" })
    }

    pub fn version(&self) -> Option<&str> {
        let key = if self.is_team() { "team.version" } else { "robot.version" };
        self.properties.get(key).filter(|_| self.origin != Origin::Bundled)
    }

    /// Whether its name ends in `*`. Classic stars what is in a class folder, except for its own
    /// samples and tests.
    pub fn is_starred(&self) -> bool {
        self.origin == Origin::Folder
            && !self.class_name.starts_with("sample")
            && !self.class_name.starts_with("tested.")
    }

    pub fn unstarred_name(&self) -> String {
        match self.version() {
            Some(version) => format!("{} {version}", self.class_name),
            None => self.class_name.clone(),
        }
    }

    /// Its name as classic gives it, such as `a.B 1.0` or `a.B*`.
    pub fn name(&self) -> String {
        self.unstarred_name() + if self.is_starred() { "*" } else { "" }
    }

    /// The name that the rumble gives its jar.
    pub fn jar_name(&self) -> String {
        self.unstarred_name().replace(' ', "_") + ".jar"
    }

    /// A team's members as it spells them, the leader first.
    pub fn members(&self) -> impl Iterator<Item = &str> {
        split_list(self.properties.get("team.members").filter(|_| self.is_team()).unwrap_or(""))
    }
}
