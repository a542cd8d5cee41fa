//! Everything that can change a battle's outcome.

use serde::{Deserialize, Serialize};
use tankard_engine::{RULES_VERSION, Rules};

use crate::hashing::hash_parts;
use crate::{HostOptions, TurnTimeout};

/// Stores keep these as JSON, which is part of each key. A new field needs a default that is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    pub rules_version: u32,
    pub rules: Rules,
    /// Their contents' hashes, in class path order.
    pub libraries: Vec<String>,
    pub heap_megabytes: u32,
    pub sandbox: bool,
    #[serde(default, skip_serializing_if = "TurnTimeout::is_usual")]
    pub turn_timeout: TurnTimeout,
    /// Sets a league's battles apart from those of test beds and other leagues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub league: Option<String>,
}

impl Conditions {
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

/// The same in every store.
pub(crate) type Key = [u8; 16];

pub(crate) struct Meeting<'a> {
    pub conditions: &'a Conditions,
    /// Names and contents, in entry order.
    pub robots: Vec<(&'a str, &'a str)>,
    pub seed: i64,
}

impl Meeting<'_> {
    pub fn key(&self) -> Key {
        let (conditions, seed) = (self.conditions.json(), self.seed.to_string());
        let robots = self.robots.iter().flat_map(|&(name, content)| [name, content]);
        shortened(hash_parts([&conditions[..], &seed[..]].into_iter().chain(robots)))
    }
}

/// The key of a battle that is tied to this Java, or to none.
pub(super) fn under_java(key: Key, java: Option<&str>) -> Key {
    java.map_or(key, |java| shortened(hash_parts([&key[..], java.as_bytes()])))
}

fn shortened(hash: [u8; 32]) -> Key {
    std::array::from_fn(|at| hash[at])
}
