//! The engine's types as the records that a Java robot reads and writes.

mod answers;
mod views;

pub use answers::read_answer;
pub use views::{put_briefing, put_view};
