//! Tells what kind of robot a class is from its ancestors.

use std::collections::HashMap;

use crate::RobotKind;
use crate::class_path::ClassPath;

/// Bounds the recursion; a class with a longer line of ancestors is taken for no robot.
const MAX_DEPTH: usize = 200;

/// The set of classic's robot interfaces that a class implements.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Roles(u8);

const BASIC: u8 = 1;
const JUNIOR: u8 = 2;
const ADVANCED: u8 = 4;
const TEAM: u8 = 8;
const DROID: u8 = 16;
const SENTRY: u8 = 32;

impl Roles {
    fn of_api(name: &str) -> Roles {
        Roles(match name.strip_prefix("robotinterfaces/").unwrap_or(name) {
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

    fn has(self, roles: u8) -> bool {
        self.0 & roles == roles
    }

    pub fn kind(self) -> Option<RobotKind> {
        let kinds = [
            (TEAM, RobotKind::Team),
            (ADVANCED, RobotKind::Advanced),
            (JUNIOR, RobotKind::Junior),
            (BASIC, RobotKind::Standard),
        ];
        kinds.into_iter().find_map(|(role, kind)| self.has(role).then_some(kind))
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

pub(crate) struct Hierarchy<'a> {
    class_path: &'a ClassPath,
    known: HashMap<&'a str, Roles>,
}

impl<'a> Hierarchy<'a> {
    pub fn new(class_path: &'a ClassPath) -> Self {
        Hierarchy { class_path, known: HashMap::new() }
    }

    pub fn roles(&mut self, class: &'a str) -> Roles {
        self.climb(class, MAX_DEPTH)
    }

    fn climb(&mut self, name: &'a str, depth_left: usize) -> Roles {
        if let Some(name) = name.strip_prefix("robocode/") {
            return Roles::of_api(name);
        }
        let Some(class) = self.class_path.class(name).filter(|_| depth_left > 0) else {
            return Roles::default();
        };
        if let Some(&roles) = self.known.get(name) {
            return roles;
        }
        // A class that is its own ancestor finds this entry.
        self.known.insert(name, Roles::default());
        let roles = class.parents.iter().map(|parent| self.climb(parent, depth_left - 1).0);
        let roles = Roles(roles.fold(0, |all, roles| all | roles));
        self.known.insert(name, roles);
        roles
    }
}
