//! Incidents and handlers' exceptions, added up over many battles.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use tankard_arena::{HandlerExceptions, Incident};
use tankard_engine::IncidentKind;

/// One kind of thing that went wrong with one robot, and how often.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trouble {
    /// The robot's name in its battles.
    pub robot: String,
    #[serde(skip)]
    pub(crate) team: Option<String>,
    /// What went wrong.
    pub kind: TroubleKind,
    /// How often it happened.
    pub times: u64,
    /// The seed of the first battle that it happened in.
    pub seed: i64,
    /// What happened the first time.
    pub message: String,
}

/// A kind of [`Trouble`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum TroubleKind {
    /// An incident of this kind.
    Incident(IncidentKind),
    /// An exception that ended an event handler.
    HandlerException,
}

impl TroubleKind {
    /// Its name in JSON.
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
    /// The troubles of one battle.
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

    /// The sums for each robot and kind, in that order.
    pub(crate) fn tally(troubles: impl IntoIterator<Item = Trouble>) -> Vec<Trouble> {
        let mut sums = BTreeMap::new();
        for trouble in troubles {
            let times = trouble.times;
            let sum = sums.entry((trouble.robot.clone(), trouble.kind));
            sum.and_modify(|sum: &mut Trouble| sum.times += times).or_insert(trouble);
        }
        sums.into_values().collect()
    }
}
