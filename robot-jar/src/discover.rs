//! Finds the robots and teams in a class path, by classic's rules, and says why others do not
//! count.
//!
//! A `stem` here is a file's path without its extension, such as `a/B`.

use crate::class_path::ClassPath;
use crate::class_summary::ClassSummary;
use crate::found_entrant::{EntrantKind, FoundEntrant, Origin};
use crate::hierarchy::{Hierarchy, RobotInterfaces};
use crate::ignored::Ignored;
use crate::limits::{self, MAX_PROPERTIES_BYTES, MAX_TEAM_MEMBERS};
use crate::paths::{dotted, is_data, is_mac_metadata, team_class_name};
use crate::properties::Properties;
use crate::{Problem, RobotKind};

/// Classic's limit on the length of a robot's class name, and of the first part of its package.
const MAX_NAME_LENGTH: usize = 32;

/// A class or team file that looks like an entrant but cannot be one.
pub(crate) struct Rejected {
    /// The index of its class path in the jar.
    pub class_path: usize,
    pub class_name: String,
    pub problem: Problem,
    /// Whether it is only a base class or a helper without properties, which is no fault.
    pub is_helper: bool,
}

/// The search of one class path for entrants.
pub(crate) struct Discovery<'a> {
    pub class_path: &'a ClassPath,
    /// The index of the class path in its jar.
    pub index: usize,
    pub origin: Origin,
    pub ignored: &'a [Ignored],
}

impl Discovery<'_> {
    /// Every robot and team in the class path, or why it was rejected.
    pub fn run(&self) -> impl Iterator<Item = Result<FoundEntrant, Rejected>> {
        let mut hierarchy = Hierarchy::new(self.class_path);
        let paths = self.class_path.code.files().keys();
        let paths = paths.filter(|path| !is_data(path) && !is_mac_metadata(path));
        paths.filter_map(move |path| match path.rsplit_once('.')? {
            (stem, "class") if !stem.contains('$') => self.robot(stem, hierarchy.interfaces(stem)),
            (stem, "properties") => self.stray_properties(stem).map(Err),
            (stem, "team") => Some(self.team(stem, team_class_name(path)?)),
            _ => None,
        })
    }

    fn has(&self, stem: &str, extension: &str) -> bool {
        self.class_path.code.files().contains_key(&format!("{stem}.{extension}"))
    }

    /// Reads a properties or team file. A missing file counts as empty.
    fn properties(&self, stem: &str, extension: &str) -> Result<Properties, Problem> {
        let path = format!("{stem}.{extension}");
        let bytes = self.class_path.code.files().get(&path).map_or(&[][..], Vec::as_slice);
        Properties::parse(bytes)
            .ok_or_else(|| limits::exceeded(format!("{path} is over {MAX_PROPERTIES_BYTES} bytes")))
    }

    fn entrant(
        &self,
        stem: &str,
        class_name: String,
        properties: Properties,
        kind: EntrantKind,
    ) -> FoundEntrant {
        let (origin, class_path, path) = (self.origin, self.index, stem.to_owned());
        FoundEntrant { origin, class_path, path, class_name, properties, kind }
    }

    fn rejected(&self, class_name: String, problem: Problem) -> Rejected {
        Rejected { class_path: self.index, class_name, problem, is_helper: false }
    }

    /// The robot that a class is, or why it is rejected. `None` if it was not meant to be a robot.
    fn robot(
        &self,
        stem: &str,
        interfaces: RobotInterfaces,
    ) -> Option<Result<FoundEntrant, Rejected>> {
        let name = dotted(stem);
        let has_properties = self.has(stem, "properties");
        // A bundled copy of classic's own classes was never meant to be a robot.
        if stem.starts_with("robocode/") && !has_properties {
            return None;
        }
        let class = self.class_path.classes.get(stem);
        let (Some(class), Some(kind)) = (class.filter(|it| !it.is_abstract), interfaces.kind())
        else {
            let problem = self.described_class(stem).map(|_| self.why_not_a_robot(stem, class))?;
            return Some(Err(self.rejected(name, problem)));
        };
        if let Some(problem) = why_unloadable(stem, class, interfaces) {
            return Some(Err(self.rejected(name, problem)));
        }
        if let Some(problem) = why_uninstantiable(class).filter(|_| !has_properties) {
            let is_helper = self.origin == Origin::Jar || self.is_used_by_others(stem);
            return Some(Err(Rejected { is_helper, ..self.rejected(name, problem) }));
        }
        if let Some(problem) = self.linked_data_problem(stem) {
            return Some(Err(self.rejected(name, problem)));
        }
        if self.origin == Origin::Jar && !has_properties && kind != RobotKind::Team {
            let problem = Problem::error(
                format!("{name} has no {stem}.properties beside its class"),
                "make the jar with tankard's packager, which writes that file",
            );
            return Some(Err(Rejected { is_helper: true, ..self.rejected(name, problem) }));
        }
        Some(match self.properties(stem, "properties") {
            Ok(properties) => {
                Ok(self.entrant(stem, name, properties, EntrantKind::Robot(kind, interfaces)))
            }
            Err(problem) => Err(self.rejected(name, problem)),
        })
    }

    /// Whether any class names this one, apart from itself and its inner classes.
    fn is_used_by_others(&self, stem: &str) -> bool {
        let mut classes = self.class_path.classes.iter();
        classes.any(|(name, class)| {
            name.split('$').next() != Some(stem) && class.references.iter().any(|it| **it == *stem)
        })
    }

    /// The error for a robot whose data is behind a link. Without its data it would play, but not
    /// as its author meant.
    fn linked_data_problem(&self, stem: &str) -> Option<Problem> {
        let folder = format!("{stem}.data");
        self.ignored.iter().find(|it| it.is_link() && it.overlaps(&folder)).map(Ignored::error)
    }

    /// The class that a properties file describes, if it is a robot's and not some other resource.
    fn described_class(&self, stem: &str) -> Option<String> {
        let properties = self.has(stem, "properties").then(|| self.properties(stem, "properties"));
        let properties = properties?.ok()?;
        let unnamed = || properties.get("robot.version").map(|_| dotted(stem));
        properties.get("robot.classname").map(str::to_owned).or_else(unnamed)
    }

    /// Why a class that has a robot's properties is not a robot. `class` is `None` if it is
    /// damaged.
    fn why_not_a_robot(&self, stem: &str, class: Option<&ClassSummary>) -> Problem {
        let name = dotted(stem);
        let Some(class) = class else { return self.class_path.damaged[stem].clone() };
        let parent = class.parents.iter().find(|parent| {
            !parent.starts_with("java")
                && !parent.starts_with("robocode/")
                && self.class_path.class(parent).is_none()
        });
        if let Some(problem) = why_unloadable(stem, class, RobotInterfaces::default()) {
            problem
        } else if class.is_abstract {
            Problem::error(
                format!("{name} is abstract"),
                "describe a concrete class in the properties",
            )
        } else if let Some(parent) = parent {
            Problem::error(
                format!(
                    "{name} inherits from {:.200}, which is missing or damaged",
                    dotted(parent)
                ),
                "package that class with it",
            )
        } else {
            Problem::error(
                format!("{name} is not a robot"),
                "extend robocode.Robot, AdvancedRobot, TeamRobot or JuniorRobot",
            )
        }
    }

    /// The rejection of a robot's properties that have no class beside them.
    fn stray_properties(&self, stem: &str) -> Option<Rejected> {
        let name = (!self.has(stem, "class")).then(|| self.described_class(stem))??;
        let remedy = if self.has(stem, "java") {
            "compile the source, and package the class with it"
        } else {
            "keep a robot's class and properties side by side, under one name, in its package's folder"
        };
        let message =
            format!("{stem}.properties describes {name:.200}, but there is no {stem}.class");
        Some(self.rejected(name, Problem::error(message, remedy)))
    }

    fn team(&self, stem: &str, name: String) -> Result<FoundEntrant, Rejected> {
        let reject = |problem| self.rejected(name.clone(), problem);
        let properties = self.properties(stem, "team").map_err(reject)?;
        let team = self.entrant(stem, name.clone(), properties, EntrantKind::Team);
        let members = team.members().count();
        match members {
            0 => Err(reject(Problem::error(
                format!("the team {name} has no members"),
                format!("list them under team.members in {stem}.team"),
            ))),
            1..=MAX_TEAM_MEMBERS => Ok(team),
            _ => {
                Err(reject(limits::exceeded(format!("{name} has over {MAX_TEAM_MEMBERS} members"))))
            }
        }
    }
}

/// Why a battle cannot make an instance of this class, if it cannot.
pub(crate) fn why_uninstantiable(class: &ClassSummary) -> Option<Problem> {
    let (fault, remedy) = if !class.is_public {
        ("is not public", "declare it as a public class")
    } else if !class.has_public_empty_constructor {
        ("has no public constructor without parameters", "add one")
    } else {
        return None;
    };
    let name = dotted(&class.name);
    Some(Problem::error(format!("{name} cannot be instantiated: it {fault}"), remedy))
}

/// Why classic would refuse to load this class as a robot, if it would.
fn why_unloadable(
    stem: &str,
    class: &ClassSummary,
    interfaces: RobotInterfaces,
) -> Option<Problem> {
    let name = dotted(stem);
    let root_package = stem.split_once('/').map_or("", |(root, _)| root);
    let short_name = stem.rsplit('/').next().unwrap_or(stem);
    let is_long = |name: &str| name.encode_utf16().count() > MAX_NAME_LENGTH;
    Some(if &*class.name != stem {
        Problem::error(
            format!("{stem}.class holds the class {:.200}", dotted(&class.name)),
            format!("it must be at {:.200}.class, from the top of the jar or folder", class.name),
        )
    } else if stem.starts_with("robocode") || root_package.eq_ignore_ascii_case("robocode") {
        Problem::error(
            format!("{name} starts with 'robocode', which is reserved"),
            "use another package",
        )
    } else if is_long(root_package) || is_long(short_name) {
        Problem::error(
            format!("{name} has too long a name"),
            format!("keep the class and its first package to {MAX_NAME_LENGTH} characters each"),
        )
    } else if interfaces.is_junior_and_advanced() {
        Problem::error(
            format!("{name} is both a junior and an advanced robot"),
            "make it one of them",
        )
    } else {
        return None;
    })
}
