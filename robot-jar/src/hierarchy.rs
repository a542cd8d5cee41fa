//! Tells what kind of robot a class is from its ancestors.

use std::collections::HashMap;

use crate::RobotKind;
use crate::class_path::ClassPath;

/// The longest line of ancestors that is followed. A class with a longer one is not taken for a
/// robot.
const MAX_DEPTH: usize = 200;

/// The set of classic's robot interfaces that a class implements.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RobotInterfaces(u8);

const BASIC: u8 = 1;
const JUNIOR: u8 = 2;
const ADVANCED: u8 = 4;
const TEAM: u8 = 8;
const DROID: u8 = 16;
const SENTRY: u8 = 32;

impl RobotInterfaces {
    /// The interfaces of a type in classic's API, which is named without `robocode/`.
    fn of_api(name: &str) -> RobotInterfaces {
        RobotInterfaces(match name.strip_prefix("robotinterfaces/").unwrap_or(name) {
            "IBasicRobot"
            | "IInteractiveRobot"
            | "IPaintRobot"
            | "Robot"
            | "_RobotBase"
            | "_Robot"
            | "_AdvancedRobot"
            | "_AdvancedRadiansRobot" => BASIC,
            "IJuniorRobot" | "JuniorRobot" => BASIC | JUNIOR,
            "IAdvancedRobot" | "AdvancedRobot" => BASIC | ADVANCED,
            "ITeamRobot" | "TeamRobot" | "RateControlRobot" => BASIC | ADVANCED | TEAM,
            "Droid" => DROID,
            "BorderSentry" => SENTRY,
            _ => 0,
        })
    }

    fn has(self, interfaces: u8) -> bool {
        self.0 & interfaces == interfaces
    }

    /// The kind of robot that these interfaces make, or `None` if they make no robot.
    pub fn kind(self) -> Option<RobotKind> {
        let kinds = [
            (TEAM, RobotKind::Team),
            (ADVANCED, RobotKind::Advanced),
            (JUNIOR, RobotKind::Junior),
            (BASIC, RobotKind::Standard),
        ];
        kinds.into_iter().find_map(|(interface, kind)| self.has(interface).then_some(kind))
    }

    pub fn is_junior_and_advanced(self) -> bool {
        self.has(JUNIOR | ADVANCED)
    }

    pub fn is_droid(self) -> bool {
        self.has(DROID)
    }

    pub fn is_sentry(self) -> bool {
        self.has(SENTRY)
    }
}

/// Works out which robot interfaces the classes of a class path implement, and caches the answers.
pub(crate) struct Hierarchy<'a> {
    class_path: &'a ClassPath,
    known: HashMap<&'a str, RobotInterfaces>,
}

impl<'a> Hierarchy<'a> {
    pub fn new(class_path: &'a ClassPath) -> Self {
        Hierarchy { class_path, known: HashMap::new() }
    }

    pub fn interfaces(&mut self, class: &'a str) -> RobotInterfaces {
        self.search(class, MAX_DEPTH)
    }

    fn search(&mut self, name: &'a str, depth_left: usize) -> RobotInterfaces {
        if let Some(name) = name.strip_prefix("robocode/") {
            return RobotInterfaces::of_api(name);
        }
        let Some(class) = self.class_path.class(name).filter(|_| depth_left > 0) else {
            return RobotInterfaces::default();
        };
        if let Some(&interfaces) = self.known.get(name) {
            return interfaces;
        }
        // This placeholder ends the search for a class that is its own ancestor.
        self.known.insert(name, RobotInterfaces::default());
        let interfaces = class.parents.iter().map(|parent| self.search(parent, depth_left - 1).0);
        let interfaces = RobotInterfaces(interfaces.fold(0, |all, interfaces| all | interfaces));
        self.known.insert(name, interfaces);
        interfaces
    }
}
