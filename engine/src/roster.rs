//! Who takes part in a battle, and under which names.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Name, Rules, stream_seed};

/// What the rules need to know about a robot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RobotInfo {
    pub name: String,
    pub class_name: String,
    /// Takes wall damage, and gets no help with its aim.
    pub advanced: bool,
    /// Has no radar, and more energy.
    pub droid: bool,
    pub sentry: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EntrantInfo {
    Robot(RobotInfo),
    /// The first member leads.
    Team {
        name: String,
        members: Vec<RobotInfo>,
    },
}

/// A lone robot or a team: one line of the results.
#[derive(Clone, Debug, PartialEq)]
pub struct RosterEntrant {
    pub name: String,
    pub is_team: bool,
    /// Its robots' places in [`Roster::robots`].
    pub robots: Range<usize>,
}

/// The entries, flattened and with duplicates numbered as classic numbers them.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    robots: Vec<RobotInfo>,
    entrants: Vec<RosterEntrant>,
    entrant_of: Vec<usize>,
}

/// All that a robot is told before a battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Briefing {
    /// Without the start positions.
    pub rules: Rules,
    /// The robot's own place in `names`.
    pub index: usize,
    /// Every robot's real name. Show one to the robot only through a [`Name`].
    pub names: Vec<String>,
    /// The places of its team's members, its own among them.
    pub team: Option<Range<usize>>,
    /// Its team's name, or else its own.
    pub entrant_name: String,
    pub stream_seed: i64,
}

impl Roster {
    pub fn new(entries: &[EntrantInfo]) -> Roster {
        let mut roster = Roster { robots: vec![], entrants: vec![], entrant_of: vec![] };
        let mut teams = 0;
        for entry in entries {
            let (name, members) = match entry {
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

    pub fn robots(&self) -> &[RobotInfo] {
        &self.robots
    }

    pub fn entrants(&self) -> &[RosterEntrant] {
        &self.entrants
    }

    pub fn entrant_of(&self, robot: usize) -> &RosterEntrant {
        &self.entrants[self.entrant_of[robot]]
    }

    /// The robot and its teammates.
    pub(crate) fn side_of(&self, robot: usize) -> Range<usize> {
        self.entrant_of(robot).robots.clone()
    }

    pub(crate) fn is_leader(&self, robot: usize) -> bool {
        let entrant = self.entrant_of(robot);
        entrant.is_team && entrant.robots.start == robot
    }

    /// A lone robot is not even its own teammate.
    pub(crate) fn are_teammates(&self, one: usize, other: usize) -> bool {
        let entrant = self.entrant_of(one);
        entrant.is_team && entrant.robots.contains(&other)
    }

    pub(crate) fn text_of(&self, name: Name) -> String {
        if name.hidden { format!("#{}", name.robot) } else { self.robots[name.robot].name.clone() }
    }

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
    let mut namesakes: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, robot) in robots.iter().enumerate() {
        namesakes.entry(robot.name.clone()).or_default().push(index);
    }
    for (name, copies) in namesakes.into_iter().filter(|(_, copies)| copies.len() > 1) {
        for (number, index) in (1..).zip(copies) {
            robots[index].name = format!("{name} ({number})");
        }
    }
}
