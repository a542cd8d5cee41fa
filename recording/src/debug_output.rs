//! What robots tell their authors: consoles, debug properties, painting and CPU time.
//!
//! These types are stored with postcard, so a change to them is a new recording format.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize, Serializer};
use tankard_engine::Output;

/// How many steps of stored CPU time stand for twice the time.
pub const CPU_STEPS_PER_DOUBLING: f64 = 4.0;
/// What an entry of a list adds to the size of its text.
const OVERHEAD: usize = 16;

/// The robots' output in one chunk's turns. Each list is in the order of turns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DebugOutput {
    pub console: Vec<Printed>,
    pub properties: Vec<Property>,
    pub paintings: Vec<Painting>,
    /// For each robot and turn, four times the binary logarithm of its nanoseconds, or 0.
    pub cpu: Vec<Vec<u8>>,
}

impl DebugOutput {
    pub fn printed_in(&self, turn: u32) -> impl Iterator<Item = &Printed> {
        let first = self.console.partition_point(|line| line.turn < turn);
        self.console[first..].iter().take_while(move |line| line.turn == turn)
    }
}

/// What one robot printed in one turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Printed {
    pub turn: u32,
    pub robot: usize,
    pub text: String,
}

/// A debug property that was set. It lasts until it is changed or the round ends, and an empty
/// value removes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Property {
    pub turn: u32,
    pub robot: usize,
    pub key: String,
    pub value: String,
}

/// What one robot painted in one turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Painting {
    pub turn: u32,
    pub robot: usize,
    /// The operations, as `tankard_bot_api::paint` defines them. JSON gets them in base64.
    #[serde(serialize_with = "serialize_bytes")]
    pub bytes: Vec<u8>,
}

fn serialize_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    } else {
        serializer.serialize_bytes(bytes)
    }
}

/// Gathers the debug output of one round.
pub(super) struct DebugCollector {
    debug_output: DebugOutput,
    properties: Vec<HashMap<String, String>>,
    /// Roughly the size of `debug_output`.
    pub bytes: usize,
}

impl DebugCollector {
    pub fn new(robots: usize) -> DebugCollector {
        let debug_output = DebugOutput { cpu: vec![Vec::new(); robots], ..DebugOutput::default() };
        DebugCollector { debug_output, properties: vec![HashMap::new(); robots], bytes: 0 }
    }

    pub fn begin_turn(&mut self) {
        self.debug_output.cpu.iter_mut().for_each(|steps| steps.push(0));
    }

    pub fn print(&mut self, turn: u32, robot: usize, text: String) {
        self.bytes += text.len() + OVERHEAD;
        self.debug_output.console.push(Printed { turn, robot, text });
    }

    pub fn add(&mut self, turn: u32, robot: usize, output: &Output) {
        if !output.console.is_empty() {
            self.print(turn, robot, output.console.clone());
        }
        let DebugOutput { properties, paintings, cpu, .. } = &mut self.debug_output;
        if let (Some(step), Some(nanos)) = (cpu[robot].last_mut(), output.cpu_nanos) {
            *step = cpu_step(nanos);
        }
        if !output.painting.is_empty() {
            self.bytes += output.painting.len() + OVERHEAD;
            paintings.push(Painting { turn, robot, bytes: output.painting.clone() });
        }
        for (key, value) in &output.debug_properties {
            if self.properties[robot].get(key) != Some(value) {
                self.bytes += key.len() + value.len() + OVERHEAD;
                self.properties[robot].insert(key.clone(), value.clone());
                properties.push(Property { turn, robot, key: key.clone(), value: value.clone() });
            }
        }
    }

    /// Gives the output since the last call.
    pub fn take(&mut self) -> DebugOutput {
        std::mem::replace(self, DebugCollector::new(self.properties.len())).debug_output
    }
}

#[expect(clippy::cast_possible_truncation, reason = "it is rounded, and the cast saturates")]
fn cpu_step(nanos: u64) -> u8 {
    ((nanos as f64).log2() * CPU_STEPS_PER_DOUBLING).round() as u8
}
