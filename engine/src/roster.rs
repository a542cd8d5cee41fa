//! Who takes part in a battle, and under which names.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Name, Rules, stream_seed};

/// What the rules need to know about a robot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RobotInfo {
    /// Its name with any version, such as `sample.Walls 1.0`. In a [`Roster`], copies are numbered:
    /// `sample.Walls 1.0 (2)`.
    pub name: String,
    /// The full name of its class, by which teammates can also address it.
    pub class_name: String,
    /// Whether it plays as an `AdvancedRobot`, which takes wall damage and gets no help with its
    /// aim.
    pub advanced: bool,
    /// Whether it is a droid, which has no radar and 20 more energy.
    pub droid: bool,
    /// Whether it is a border sentry, which keeps to the field's edge, has 400 more energy and
    /// scores nothing.
    pub sentry: bool,
}

/// What the rules need to know about an entrant, which is a lone robot or a team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EntrantInfo {
    /// A robot that fights alone.
    Robot(RobotInfo),
    /// Robots that fight and score together.
    Team {
        /// The team's name, without the number that a [`Roster`] adds.
        name: String,
        /// The team's robots. The first is the leader, and has 100 more energy.
        members: Vec<RobotInfo>,
    },
}

/// An entrant as a [`Roster`] lists it: a lone robot or a team, with one line in the results.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RosterEntrant {
    /// Its name in the results. A team's always ends in a number, and a lone robot's does if it has
    /// copies.
    pub name: String,
    /// Whether it is a team, even one of a single robot.
    pub is_team: bool,
    /// Its robots' indexes in [`Roster::robots`].
    pub robots: Range<usize>,
}

/// The entrants of a battle and their robots, with duplicates numbered as classic numbers them.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    robots: Vec<RobotInfo>,
    entrants: Vec<RosterEntrant>,
    /// For each robot, its entrant's index in `entrants`.
    entrant_of: Vec<usize>,
}

/// All that a robot is told before a battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Briefing {
    /// The battle's rules, without the start positions.
    pub rules: Rules,
    /// The robot's own index in `names`.
    pub index: usize,
    /// Every robot's real name. Show one to the robot only through a [`Name`].
    pub names: Vec<String>,
    /// The indexes of its team's members, its own among them. `None` for a lone robot.
    pub team: Option<Range<usize>>,
    /// Its team's name, or else its own.
    pub entrant_name: String,
    /// The seed of its own random numbers, from [`stream_seed`].
    pub stream_seed: i64,
}

impl Roster {
    /// Lists the entrants in the order given, and numbers the teams and the robots that share a
    /// name.
    pub fn new(entrants: &[EntrantInfo]) -> Roster {
        let mut roster = Roster { robots: vec![], entrants: vec![], entrant_of: vec![] };
        let mut teams = 0;
        for entrant in entrants {
            let (name, members) = match entrant {
                EntrantInfo::Robot(info) => (None, std::slice::from_ref(info)),
                EntrantInfo::Team { name, members } => {
                    teams += 1;
                    (Some(format!("{name} ({teams})")), &members[..])
                }
            };
            let robots = roster.robots.len()..roster.robots.len() + members.len();
            roster.robots.extend_from_slice(members);
            roster.entrant_of.resize(robots.end, roster.entrants.len());
            let (is_team, name) = (name.is_some(), name.unwrap_or_default());
            roster.entrants.push(RosterEntrant { name, is_team, robots });
        }
        number_duplicates(&mut roster.robots);
        for lone in roster.entrants.iter_mut().filter(|entrant| !entrant.is_team) {
            lone.name.clone_from(&roster.robots[lone.robots.start].name);
        }
        roster
    }

    /// Every robot, entrant by entrant. A robot's index here stands for it throughout the battle.
    pub fn robots(&self) -> &[RobotInfo] {
        &self.robots
    }

    /// The entrants, in the order in which they were given.
    pub fn entrants(&self) -> &[RosterEntrant] {
        &self.entrants
    }

    /// The entrant to which the robot with this index belongs.
    pub fn entrant_of(&self, robot: usize) -> &RosterEntrant {
        &self.entrants[self.entrant_of[robot]]
    }

    /// The indexes of the robot and its teammates.
    pub(crate) fn entrant_robots(&self, robot: usize) -> Range<usize> {
        self.entrant_of(robot).robots.clone()
    }

    pub(crate) fn is_leader(&self, robot: usize) -> bool {
        let entrant = self.entrant_of(robot);
        entrant.is_team && entrant.robots.start == robot
    }

    /// Whether both robots are in one team. A team's member is its own teammate, and a lone robot
    /// is not.
    pub(crate) fn are_teammates(&self, one: usize, other: usize) -> bool {
        let entrant = self.entrant_of(one);
        entrant.is_team && entrant.robots.contains(&other)
    }

    pub(crate) fn text_of(&self, name: Name) -> String {
        if name.hidden { format!("#{}", name.robot) } else { self.robots[name.robot].name.clone() }
    }

    /// What to tell the robot with this index before a battle with these rules and this seed.
    pub fn briefing(&self, robot: usize, rules: &Rules, seed: i64) -> Briefing {
        let entrant = self.entrant_of(robot);
        Briefing {
            rules: Rules { start_positions: Vec::new(), ..rules.clone() },
            index: robot,
            names: self.robots.iter().map(|info| info.name.clone()).collect(),
            team: entrant.is_team.then(|| entrant.robots.clone()),
            entrant_name: entrant.name.clone(),
            stream_seed: stream_seed(seed, &self.robots[robot].name),
        }
    }
}

fn number_duplicates(robots: &mut [RobotInfo]) {
    let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, robot) in robots.iter().enumerate() {
        by_name.entry(robot.name.clone()).or_default().push(index);
    }
    for (name, copies) in by_name.into_iter().filter(|(_, copies)| copies.len() > 1) {
        for (number, index) in (1..).zip(copies) {
            robots[index].name = format!("{name} ({number})");
        }
    }
}
