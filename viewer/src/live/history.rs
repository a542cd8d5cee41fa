//! The chunks of a live battle so far. They are kept on disk, since painting makes them large.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use tankard_recording::{Chunk, Span};

pub struct History {
    /// Each chunk as JSON and a comma.
    file: File,
    /// Each chunk's turns, and where it starts in the file.
    spans: Vec<(Span, u64)>,
}

impl History {
    pub fn new() -> io::Result<History> {
        Ok(History { file: tempfile::tempfile()?, spans: Vec::new() })
    }

    pub fn add(&mut self, chunk: &Chunk) -> io::Result<()> {
        let mut json = serde_json::to_vec(chunk)?;
        json.push(b',');
        self.spans.push((chunk.span, self.file.seek(SeekFrom::End(0))?));
        self.file.write_all(&json)
    }

    /// A JSON array of the round's chunks that start at or after a turn.
    pub fn round(&mut self, round: u32, from: u32) -> io::Result<Vec<u8>> {
        let length = self.file.metadata()?.len();
        let offset_of = |moment: (u32, u32)| {
            let index =
                self.spans.partition_point(|(span, _)| (span.round, span.first_turn) < moment);
            self.spans.get(index).map_or(length, |&(_, offset)| offset)
        };
        let (start, end) = (offset_of((round, from)), offset_of((round, u32::MAX)));
        let mut json = vec![b'['];
        self.file.seek(SeekFrom::Start(start))?;
        (&self.file).take((end - start).saturating_sub(1)).read_to_end(&mut json)?;
        json.push(b']');
        Ok(json)
    }
}
