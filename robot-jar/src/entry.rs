//! A robot or team as it is found in a jar or class folder, before it is loaded.

use crate::RobotKind;
use crate::hierarchy::Roles;
use crate::properties::Properties;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Jar,
    Folder,
    Bundled,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub origin: Origin,
    /// Which of its jar's class paths it is in.
    pub class_path: usize,
    /// Of its class or team file, without the extension.
    pub path: String,
    pub class_name: String,
    pub properties: Properties,
    pub shape: Shape,
}

#[derive(Debug)]
pub(crate) enum Shape {
    Robot(RobotKind, Roles),
    Team,
}

impl Entry {
    pub fn is_team(&self) -> bool {
        matches!(self.shape, Shape::Team)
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

    /// Classic marks what is in a class folder, except for its own samples and tests.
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

    pub fn name(&self) -> String {
        self.unstarred_name() + if self.is_starred() { "*" } else { "" }
    }

    /// The name that the rumble gives its jar.
    pub fn jar_name(&self) -> String {
        self.unstarred_name().replace(' ', "_") + ".jar"
    }

    /// A team's members as it spells them, the leader first.
    pub fn members(&self) -> impl Iterator<Item = &str> {
        list(self.properties.get("team.members").filter(|_| self.is_team()).unwrap_or(""))
    }
}

/// The items of a comma-separated list.
pub(crate) fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}
