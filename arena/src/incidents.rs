//! The list of what went wrong with a battle's robots.

use std::collections::{BTreeMap, HashSet};

use tankard_engine::{Battle, IncidentKind};

use crate::{HandlerExceptions, Incident};

const MAX_MESSAGE_CHARS: usize = 600;

/// The incidents and handlers' exceptions of one battle.
#[derive(Default)]
pub(crate) struct Incidents {
    pub list: Vec<Incident>,
    /// The exceptions of each robot's handlers, by the robot's place.
    pub handler_exceptions: BTreeMap<usize, HandlerExceptions>,
    /// What is in the list. A robot has each kind of incident listed once a round, or once in all
    /// if it plays on.
    listed: HashSet<(usize, IncidentKind, u32)>,
}

impl Incidents {
    pub fn add(&mut self, battle: &Battle, robot: usize, kind: IncidentKind, message: &str) {
        let (round, turn) = (battle.round(), battle.turn());
        if !self.listed.insert((robot, kind, if kind.disables() { round } else { 0 })) {
            return;
        }
        let mut message = shortened(message);
        if message.starts_with("java.lang.NoClassDefFoundError: ")
            && !message.contains("Could not initialize")
        {
            message +=
                "; if that class is from a library, such as Kotlin's, add it to the library jars";
        }
        let (robot, team) = names(battle, robot);
        self.list.push(Incident { robot, team, round, turn, kind, message });
    }

    pub fn add_handler_exceptions(
        &mut self,
        battle: &Battle,
        robot: usize,
        count: u64,
        message: &str,
    ) {
        let sum = self.handler_exceptions.entry(robot).or_insert_with(|| {
            let ((robot, team), message) = (names(battle, robot), shortened(message));
            HandlerExceptions {
                robot,
                team,
                count: 0,
                round: battle.round(),
                turn: battle.turn(),
                message,
            }
        });
        sum.count += count.min(u32::MAX.into());
    }
}

fn shortened(message: &str) -> String {
    message.chars().take(MAX_MESSAGE_CHARS).collect()
}

/// The robot's name, and its team's if it has one.
fn names(battle: &Battle, robot: usize) -> (String, Option<String>) {
    let roster = battle.roster();
    let name = &roster.robots()[robot].name;
    let entrant = roster.entrants().iter().find(|it| it.robots.contains(&robot));
    (name.clone(), entrant.map(|it| it.name.clone()).filter(|team| team != name))
}
