//! The list of what went wrong with a battle's robots.

use std::collections::HashSet;

use tankard_engine::{Battle, IncidentKind};

use crate::Incident;

const MAX_MESSAGE_CHARS: usize = 600;

#[derive(Default)]
pub(crate) struct Incidents {
    pub list: Vec<Incident>,
    /// A robot has each kind of incident listed once a round, or once in all if it plays on.
    listed: HashSet<(usize, IncidentKind, u32)>,
}

impl Incidents {
    pub fn add(&mut self, battle: &Battle, robot: usize, kind: IncidentKind, message: &str) {
        let (round, turn) = (battle.round(), battle.turn());
        if !self.listed.insert((robot, kind, if kind.disables() { round } else { 0 })) {
            return;
        }
        let mut message: String = message.chars().take(MAX_MESSAGE_CHARS).collect();
        if message.starts_with("java.lang.NoClassDefFoundError: ")
            && !message.contains("Could not initialize")
        {
            message +=
                "; if that class is from a library, such as Kotlin's, supply it with --library JAR";
        }
        let robot = battle.roster().robots()[robot].name.clone();
        self.list.push(Incident { robot, round, turn, kind, message });
    }
}
