//! Rewrites a robot's bytecode so that its battles repeat.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::sync::Arc;

use zip::write::SimpleFileOptions;

use crate::Code;

/// What a robot's JVM loads.
#[derive(Debug)]
pub struct Prepared {
    /// An uncompressed zip of the rewritten classes and the resources.
    pub jar: Vec<u8>,
    /// Whether the classes can serve another battle once their statics are reset.
    pub warm: bool,
}

pub fn prepare(code: &Code, libraries: &[Arc<Code>]) -> Prepared {
    let all = libraries.iter().map(|library| &**library).chain([code]);
    let files: BTreeMap<_, _> = all.flat_map(Code::files).collect();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (path, bytes) in files {
        zip.start_file(path, stored).expect("paths are unique");
        zip.write_all(bytes).expect("writing to memory");
    }
    Prepared { jar: zip.finish().expect("writing to memory").into_inner(), warm: false }
}
