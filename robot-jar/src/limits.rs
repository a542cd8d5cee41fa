//! How much one jar or class folder may hold, nested jars included. Anything larger is refused.

use crate::Problem;

/// The most files and folders.
pub const MAX_ENTRIES: usize = 50_000;
/// The most bytes, packed or unpacked.
pub const MAX_UNPACKED_BYTES: u64 = 64 << 20;
/// The deepest nesting of jars in jars. A team's jar that holds its members' jars has a nesting of
/// 1.
pub const MAX_NESTING: usize = 4;
/// The longest path of a file, in bytes. A file with a longer one is ignored.
pub const MAX_PATH_BYTES: usize = 512;
/// The most bytes in one `.properties`, `.team` or `.battle` file.
pub const MAX_PROPERTIES_BYTES: usize = 256 << 10;
/// The most bytes in all the `.properties` and `.team` files that are small enough to be read.
pub const MAX_TOTAL_PROPERTIES_BYTES: usize = 4 << 20;
/// The most robots, teams and places in teams, counted together.
pub const MAX_ENTRANTS: usize = 5_000;
/// The most members of one team.
pub const MAX_TEAM_MEMBERS: usize = 256;

/// The entries and bytes that have been unpacked so far. Adding to them fails past a limit.
#[derive(Default)]
pub(crate) struct Totals {
    entries: usize,
    bytes: u64,
}

impl Totals {
    pub fn add_entries(&mut self, count: usize) -> Result<(), Problem> {
        self.entries = self.entries.saturating_add(count);
        if self.entries > MAX_ENTRIES {
            return Err(exceeded(format!("holds more than {MAX_ENTRIES} entries")));
        }
        Ok(())
    }

    pub fn add_bytes(&mut self, count: u64) -> Result<(), Problem> {
        self.bytes = self.bytes.saturating_add(count);
        if self.bytes > MAX_UNPACKED_BYTES {
            return Err(exceeded(format!("unpacks to more than {} MiB", MAX_UNPACKED_BYTES >> 20)));
        }
        Ok(())
    }
}

/// The error for a file that is over a limit.
pub(crate) fn exceeded(what: String) -> Problem {
    Problem::error(format!("{what}, which is the limit"), "leave out what the robot does not need")
}
