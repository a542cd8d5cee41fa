//! Incidents and handlers' exceptions, added up over many battles.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use tankard_engine::IncidentKind;

use crate::{HandlerExceptions, Incident};

/// One kind of thing that went wrong with one robot, and how often.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trouble {
    pub robot: String,
    #[serde(skip)]
    pub(crate) team: Option<String>,
    pub kind: TroubleKind,
    pub times: u64,
    /// The seed of the first battle that it happened in.
    pub seed: i64,
    /// What happened the first time.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TroubleKind {
    Incident(IncidentKind),
    HandlerException,
}

impl TroubleKind {
    /// As it appears in JSON.
    pub fn name(self) -> &'static str {
        match self {
            TroubleKind::Incident(kind) => kind.name(),
            TroubleKind::HandlerException => "handler_exception",
        }
    }
}

impl Serialize for TroubleKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Trouble {
    /// Those of one battle.
    pub(crate) fn all(
        seed: i64,
        incidents: Vec<Incident>,
        exceptions: Vec<HandlerExceptions>,
    ) -> impl Iterator<Item = Trouble> {
        let of_incident = move |Incident { robot, team, kind, message, .. }| Trouble {
            robot,
            team,
            kind: TroubleKind::Incident(kind),
            times: 1,
            seed,
            message,
        };
        let of_exceptions = move |HandlerExceptions { robot, team, count, message, .. }| Trouble {
            robot,
            team,
            kind: TroubleKind::HandlerException,
            times: count,
            seed,
            message,
        };
        incidents.into_iter().map(of_incident).chain(exceptions.into_iter().map(of_exceptions))
    }

    /// One for each robot and kind, in that order.
    pub fn tally(troubles: impl IntoIterator<Item = Trouble>) -> Vec<Trouble> {
        let mut sums = BTreeMap::new();
        for trouble in troubles {
            let times = trouble.times;
            let sum = sums.entry((trouble.robot.clone(), trouble.kind));
            sum.and_modify(|sum: &mut Trouble| sum.times += times).or_insert(trouble);
        }
        sums.into_values().collect()
    }
}
