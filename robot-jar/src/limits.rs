//! How much one jar or class folder may hold, nested jars included.

use crate::Problem;

pub const MAX_ENTRIES: usize = 50_000;
pub const MAX_UNPACKED_BYTES: u64 = 64 << 20;
/// A team's jar that holds its members' jars has a nesting of 1.
pub const MAX_NESTING: usize = 4;
pub const MAX_PATH_BYTES: usize = 512;
/// For each `.properties`, `.team` and `.battle` file.
pub const MAX_PROPERTIES_BYTES: usize = 256 << 10;
/// For all `.properties` and `.team` files that are small enough to be read.
pub const MAX_TOTAL_PROPERTIES_BYTES: usize = 4 << 20;
/// Robots, teams and places in teams, together.
pub const MAX_ENTRANTS: usize = 5_000;
pub const MAX_TEAM_MEMBERS: usize = 256;

/// Counts what has been unpacked so far.
#[derive(Default)]
pub(crate) struct Budget {
    entries: usize,
    bytes: u64,
}

impl Budget {
    pub fn spend_entries(&mut self, count: usize) -> Result<(), Problem> {
        self.entries = self.entries.saturating_add(count);
        if self.entries > MAX_ENTRIES {
            return Err(exceeded(format!("holds more than {MAX_ENTRIES} entries")));
        }
        Ok(())
    }

    pub fn spend_bytes(&mut self, count: u64) -> Result<(), Problem> {
        self.bytes = self.bytes.saturating_add(count);
        if self.bytes > MAX_UNPACKED_BYTES {
            return Err(exceeded(format!("unpacks to more than {} MiB", MAX_UNPACKED_BYTES >> 20)));
        }
        Ok(())
    }
}

pub(crate) fn exceeded(what: String) -> Problem {
    Problem::error(format!("{what}, which is the limit"), "leave out what the robot does not need")
}
