//! The file around a recording: a header with a checksum, then blocks that each have a length.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::ops::Range;
use std::path::Path;

use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tankard_jvm_host::NewFile;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use crate::Fault;

/// The version of the format that is written. It rises with every change to what is stored, and
/// earlier versions stay readable.
pub const FORMAT_VERSION: u32 = 1;
const MAX_FILE_BYTES: u64 = 2 << 30;

const MAGIC: &[u8; 8] = b"TANKARD\x1a";
/// The magic, the format version, and the length and XXH3-64 of the rest, all little-endian.
const HEADER_BYTES: usize = 8 + 4 + 8 + 8;
const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// Gathers blocks in a nameless file, so that an interrupted battle leaves nothing behind.
pub struct Writer {
    spool: File,
    checksum: Xxh3Default,
    length: u64,
}

impl Writer {
    pub fn create(destination: &Path) -> io::Result<Writer> {
        let spool = tempfile::tempfile_in(folder_of(destination))?;
        Ok(Writer { spool, checksum: Xxh3Default::new(), length: 0 })
    }

    pub fn add(&mut self, block: &[u8]) -> io::Result<()> {
        for part in [&(block.len() as u64).to_le_bytes(), block] {
            self.length += part.len() as u64;
            self.checksum.update(part);
            self.spool.write_all(part)?;
        }
        if self.length > MAX_FILE_BYTES {
            return Err(io::Error::other(
                "it would pass 2 GiB; record fewer rounds or less painting",
            ));
        }
        Ok(())
    }

    pub fn finish(mut self, destination: &Path) -> io::Result<()> {
        let (length, checksum) = (self.length.to_le_bytes(), self.checksum.digest().to_le_bytes());
        let header = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &length, &checksum].concat();
        self.spool.rewind()?;
        NewFile::write(destination, header.chain(self.spool))?.replace()
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// The contents of a file whose checksum holds.
pub struct Blocks {
    body: Vec<u8>,
    ranges: Vec<Range<usize>>,
}

impl Blocks {
    pub fn read(mut source: impl Read) -> Result<Blocks, Fault> {
        let mut header = Vec::new();
        source.by_ref().take(HEADER_BYTES as u64).read_to_end(&mut header)?;
        if header.is_empty() || !MAGIC.starts_with(&header[..header.len().min(MAGIC.len())]) {
            return Err(Fault::NotARecording);
        }
        let mut fields = header.get(MAGIC.len()..).unwrap_or_default();
        let version = u32::from_le_bytes(take(&mut fields).ok_or(Fault::CutOff)?);
        if version > FORMAT_VERSION {
            return Err(Fault::Newer(version));
        }
        let length = u64::from_le_bytes(take(&mut fields).ok_or(Fault::CutOff)?);
        let checksum = u64::from_le_bytes(take(&mut fields).ok_or(Fault::CutOff)?);
        if version == 0 || length > MAX_FILE_BYTES {
            return Err(Fault::Damaged);
        }
        let mut body = Vec::new();
        source.take(length + 1).read_to_end(&mut body)?;
        match (body.len() as u64 == length, xxh3_64(&body) == checksum) {
            (true, true) => Blocks::split(body).ok_or(Fault::Damaged),
            (false, false) if (body.len() as u64) < length => Err(Fault::CutOff),
            _ => Err(Fault::Damaged),
        }
    }

    fn split(body: Vec<u8>) -> Option<Blocks> {
        let (mut rest, mut ranges) = (&body[..], Vec::new());
        while !rest.is_empty() {
            let length = usize::try_from(u64::from_le_bytes(take(&mut rest)?)).ok()?;
            let start = body.len() - rest.len();
            rest = rest.get(length..)?;
            ranges.push(start..start + length);
        }
        Some(Blocks { body, ranges })
    }

    pub fn count(&self) -> usize {
        self.ranges.len()
    }

    pub fn get(&self, index: usize) -> &[u8] {
        &self.body[self.ranges[index].clone()]
    }

    pub fn inflate(&self, index: usize) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        match DeflateDecoder::new(self.get(index)).take(MAX_UNPACKED_BYTES).read_to_end(&mut bytes)
        {
            Ok(length) if (length as u64) < MAX_UNPACKED_BYTES => Ok(bytes),
            _ => Err(Fault::Damaged),
        }
    }
}

/// Whether the path is a plain file that starts as a recording does.
pub fn is_recording(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *MAGIC
}

/// The bytes, compressed as raw deflate.
pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    DeflateEncoder::new(bytes, Compression::new(4))
        .read_to_end(&mut packed)
        .expect("memory can be read");
    packed
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}

/// A value as postcard stores it.
pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("chunks hold nothing that postcard refuses")
}

/// The value that [`to_bytes`] stored.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    postcard::from_bytes(bytes).map_err(|_| Fault::Damaged)
}
