//! The engine's types as the records that a Java robot reads and writes.

mod answers;
mod lanes;
mod views;

pub use answers::read_answer;
pub use lanes::{find_lane, put_lane};
pub use views::{put_briefing, put_view};
