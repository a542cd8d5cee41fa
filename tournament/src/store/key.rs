//! Everything that can change a battle's outcome.

use serde::{Deserialize, Serialize};
use tankard_arena::{HostOptions, TurnTimeout};
use tankard_engine::{RULES_VERSION, Rules};

use crate::hashing::hash_parts;

/// All that can change a battle's outcome besides its entrants and its seed.
///
/// Stores keep it as JSON, which is part of each battle's key, so a new field needs a default that
/// is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conditions {
    /// The version of the rules.
    pub rules_version: u32,
    /// The field, the rounds and the other rules.
    pub rules: Rules,
    /// The hash of each library's contents, in class path order.
    pub libraries: Vec<String>,
    /// The most heap that each Java robot has.
    pub heap_megabytes: u32,
    /// Whether robots are confined.
    pub sandbox: bool,
    /// How long a robot may take over a turn.
    #[serde(default, skip_serializing_if = "TurnTimeout::is_usual")]
    pub turn_timeout: TurnTimeout,
    /// The league's division and seed, which set its battles apart from those of test beds and
    /// other leagues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub league: Option<String>,
}

impl Conditions {
    /// The conditions of a battle that this release plays under these rules and options.
    pub fn new(rules: &Rules, host: &HostOptions) -> Conditions {
        // The few battles in which the Java makes a difference have it in their keys.
        let HostOptions { java: _, libraries, sandbox, heap_megabytes, turn_timeout } = host;
        Conditions {
            rules_version: RULES_VERSION,
            rules: rules.clone(),
            libraries: libraries.iter().map(|library| hex::encode(&library.hash()[..16])).collect(),
            heap_megabytes: *heap_megabytes,
            sandbox: *sandbox,
            turn_timeout: *turn_timeout,
            league: None,
        }
    }

    pub(super) fn json(&self) -> String {
        serde_json::to_string(self).expect("it holds only numbers and text")
    }
}

/// The hash of a [`BattleKey`], which is the same in every store.
pub(crate) type KeyHash = [u8; 16];

/// All that decides one battle, and so identifies it in a store.
pub(crate) struct BattleKey<'a> {
    pub conditions: &'a Conditions,
    /// Each entrant's name and content hash, in entry order.
    pub robots: Vec<(&'a str, &'a str)>,
    pub seed: i64,
}

impl BattleKey<'_> {
    pub fn hash(&self) -> KeyHash {
        let (conditions, seed) = (self.conditions.json(), self.seed.to_string());
        let robots = self.robots.iter().flat_map(|&(name, content)| [name, content]);
        shortened(hash_parts([&conditions[..], &seed[..]].into_iter().chain(robots)))
    }
}

/// The key of a battle that is tied to this Java, or to none.
pub(super) fn under_java(key: KeyHash, java: Option<&str>) -> KeyHash {
    java.map_or(key, |java| shortened(hash_parts([&key[..], java.as_bytes()])))
}

fn shortened(hash: [u8; 32]) -> KeyHash {
    std::array::from_fn(|at| hash[at])
}
