//! A recording as the viewer shows it, round by round.

use crate::chunk::{Chunk, Span};
use crate::file::{from_bytes, to_bytes};
use crate::frames::{FINE, FrameEncoder};
use crate::{Error, Recording, Replay};

/// A recording's chunks, with frames that are as exact as this release can make them.
pub struct Playback {
    recording: Recording,
    /// For each chunk, the tracks of its fine frames, or else why the battle did not replay.
    fine_tracks: Result<Vec<Vec<u8>>, Error>,
}

impl Playback {
    /// Replays the battle for [`FINE`] frames. If that fails, the stored coarse frames are used.
    pub fn new(recording: Recording) -> Playback {
        Playback { fine_tracks: fine_tracks(&recording), recording }
    }

    /// The recording that it shows.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Why the battle did not replay, if it did not.
    pub fn replay_error(&self) -> Option<&Error> {
        self.fine_tracks.as_ref().err()
    }

    /// The turns that each chunk covers, in order.
    pub fn spans(&self) -> &[Span] {
        self.recording.spans()
    }

    /// The chunks of a round, which is counted from 1.
    pub fn round(&self, round: u32) -> Result<Vec<Chunk>, Error> {
        let refined = |index| {
            let mut chunk = self.recording.chunk(index)?;
            if let Ok(all) = &self.fine_tracks {
                let tracks = from_bytes(&all[index]).expect("they were stored in this process");
                (chunk.frames.scales, chunk.frames.tracks) = (FINE, tracks);
            }
            Ok(chunk)
        };
        self.recording.chunks_of(round).map(refined).collect()
    }
}

fn fine_tracks(recording: &Recording) -> Result<Vec<Vec<u8>>, Error> {
    let robots = recording.setup().robots.len();
    let (mut replay, mut encoder) = (Replay::new(recording)?, FrameEncoder::new(robots, FINE));
    let mut tracks = Vec::new();
    while replay.step()? {
        if replay.battle().turn() == 0 {
            encoder = FrameEncoder::new(robots, FINE);
        }
        encoder.add(replay.battle().snapshot());
        if replay.ends_chunk() {
            tracks.push(to_bytes(&encoder.take().tracks));
        }
    }
    Ok(tracks)
}
