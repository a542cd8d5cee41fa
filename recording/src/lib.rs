//! Recordings of battles, which replay with no jars and no Java.
//!
//! A recording holds each chunk of a battle twice. The robots' exact replies, played through the
//! engine, give the battle again to the last bit, but only under the same rules. Coarse [`Frames`]
//! show it under any rules. `docs/recordings.md` describes the file.

#![warn(missing_docs)]

mod chunk;
mod coder;
mod debug_output;
mod error;
mod export;
mod file;
mod float_codec;
mod frames;
mod playback;
mod predictors;
mod recorder;
mod recording;
mod replay;
mod reply_codec;

pub use chunk::{Chunk, ChunkBuilder, Span};
pub use debug_output::CPU_STEPS_PER_DOUBLING;
pub use error::{Error, Fault};
pub use export::{JSON_TURN_START, json_turns};
pub use file::{FORMAT_VERSION, deflate};
pub use frames::{FINE, Frames, SHOT_SCALE, STATES};
pub use playback::Playback;
pub use recorder::Recorder;
pub use recording::{RecordedRobot, Recording, Setup};
pub use replay::Replay;
