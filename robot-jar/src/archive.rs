//! Unpacks a jar, and the jars inside it, into memory.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;

use zip::ZipArchive;
use zip::read::{ArchiveOffset, Config};
use zip::unstable::read::ZipIterable;

use crate::Problem;
use crate::ignored::Ignored;
use crate::limits::{self, MAX_NESTING, MAX_UNPACKED_BYTES, Totals};
use crate::paths::{has_extension, is_data, is_jar, is_mac_metadata, is_safe_path};

/// The first bytes of a file such as `._x.jar`, in which macOS keeps another file's attributes.
const MAC_METADATA_MAGIC: [u8; 4] = [0x00, 0x05, 0x16, 0x07];

/// The contents of files, by their `/`-separated paths.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// The files of a jar or class folder.
#[derive(Default)]
pub(crate) struct Unpacked {
    pub files: Files,
    /// The files of nested jars at any depth, each with a location such as `inner.jar!/`.
    pub nested: Vec<(String, Files)>,
    pub ignored: Vec<Ignored>,
    pub warnings: Vec<Problem>,
}

/// Unpacks the jar at this path.
pub(crate) fn read(path: &Path) -> Result<Unpacked, Problem> {
    let bytes = read_at_most(path, MAX_UNPACKED_BYTES)?;
    let mut unpacker = Unpacker::default();
    match unpacker.unpack(&bytes, "", 0) {
        Ok(files) => Ok(Unpacked { files, ..unpacker.found }),
        Err(UnpackError::Damaged(problem) | UnpackError::OverLimit(problem)) => Err(problem),
    }
}

/// The names of a jar's entries, without unpacking any.
pub(crate) fn entry_names(path: &Path) -> Option<Vec<String>> {
    let file = BufReader::new(File::open(path).ok()?);
    let zip = open(file, &mut Totals::default()).ok()?;
    Some(zip.file_names_raw().map(|name| String::from_utf8_lossy(name).into_owned()).collect())
}

/// Reads a file, or fails if it has more than `limit` bytes.
pub(crate) fn read_at_most(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let file = File::open(path).map_err(Problem::unreadable)?;
    let too_large = || limits::exceeded(format!("is larger than {limit} bytes"));
    let size = file.metadata().map_err(Problem::unreadable)?.len();
    if size > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(usize::try_from(size).unwrap_or(0));
    // A pipe has no size to go by.
    let read = file.take(limit + 1).read_to_end(&mut bytes).map_err(Problem::unreadable)?;
    if read as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Why a jar cannot be unpacked. A nested jar that is damaged is only a warning, but one that is
/// over a limit fails the whole file.
enum UnpackError {
    Damaged(Problem),
    OverLimit(Problem),
}

fn damaged(cause: impl Display) -> UnpackError {
    let message = format!("is a damaged or cut-off jar ({cause})");
    UnpackError::Damaged(Problem::error(message, "download or package it again"))
}

/// Opens a zip. Its entries are counted before its directory is read into memory.
fn open<R: Read + Seek>(mut reader: R, totals: &mut Totals) -> Result<ZipArchive<R>, UnpackError> {
    // Classic too reads a jar from its first byte, and searching for the start can be made slow.
    let config = Config { archive_offset: ArchiveOffset::Known(0) };
    let entries = ZipIterable::try_new(&mut reader, config).map_err(damaged)?.len();
    totals.add_entries(entries).map_err(UnpackError::OverLimit)?;
    let zip = ZipArchive::with_config(config, reader).map_err(damaged)?;
    if zip.len() > entries { Err(damaged("it has two directories")) } else { Ok(zip) }
}

/// The state of unpacking one jar and those nested in it.
#[derive(Default)]
struct Unpacker {
    totals: Totals,
    found: Unpacked,
}

impl Unpacker {
    /// Gives the files of one jar, and adds those of its nested jars to `found`.
    fn unpack(&mut self, bytes: &[u8], location: &str, depth: usize) -> Result<Files, UnpackError> {
        if depth > MAX_NESTING {
            let what = format!("nests jars more than {MAX_NESTING} deep");
            return Err(UnpackError::OverLimit(limits::exceeded(what)));
        }
        if !bytes.starts_with(b"PK") {
            return Err(UnpackError::Damaged(mistaken_for_a_jar(bytes)));
        }
        let files = self.inflate(bytes, location)?;
        // A zip among a robot's data is only data, but a jar there counts toward its codesize.
        let is_nested = |name: &str| has_extension(name, "jar") || is_jar(name) && !is_data(name);
        for (name, bytes) in
            files.iter().filter(|(name, _)| is_nested(name) && !is_mac_metadata(name))
        {
            let inner = format!("{location}{name}!/");
            match self.unpack(bytes, &inner, depth + 1) {
                Ok(files) => self.found.nested.push((inner, files)),
                Err(UnpackError::Damaged(Problem { message, remedy, .. })) => {
                    let message = format!("{location}{name} {message}");
                    self.found.warnings.push(Problem::warning(message, remedy));
                }
                Err(over_limit) => return Err(over_limit),
            }
        }
        Ok(files)
    }

    /// Gives the files of one jar, leaving its nested jars packed.
    fn inflate(&mut self, bytes: &[u8], location: &str) -> Result<Files, UnpackError> {
        let mut zip = open(Cursor::new(bytes), &mut self.totals)?;
        if zip.has_duplicate_names() {
            self.found.warnings.push(Problem::warning(
                "two entries have the same name, and only the last is used",
                "package it again",
            ));
        }
        let mut files = Files::new();
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(damaged)?;
            if entry.name_raw().ends_with(b"/") {
                continue;
            }
            // Java reads every name as UTF-8, whatever the entry's flags say.
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            if !is_safe_path(&name) {
                self.found.ignored.push(Ignored::for_its_path(location, &name));
                continue;
            }
            // Entries can share their packed bytes, so reading those is work to count too.
            let size = entry.size();
            let work = size.max(entry.compressed_size());
            self.totals.add_bytes(work).map_err(UnpackError::OverLimit)?;
            let mut content = Vec::with_capacity(usize::try_from(size).unwrap_or(0));
            let read = entry.take(size + 1).read_to_end(&mut content);
            if read.map_err(|cause| damaged(format!("{name}: {cause}")))? as u64 != size {
                return Err(damaged(format!("{name} does not have its stated size")));
            }
            files.insert(name, content);
        }
        Ok(files)
    }
}

/// The error for a file that is no zip, which says what it seems to be instead.
fn mistaken_for_a_jar(bytes: &[u8]) -> Problem {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(512)]);
    let start = start.trim_start_matches('\u{feff}').trim_start();
    if bytes.is_empty() {
        Problem::error("is empty", "download or package it again")
    } else if start.starts_with('<') {
        Problem::error("is an HTML page, not a jar", "download it again from a direct link")
    } else if start.starts_with("version https://git-lfs") {
        Problem::error("is a Git LFS pointer, not a jar", "fetch the jar with `git lfs pull`")
    } else if bytes.starts_with(&MAC_METADATA_MAGIC) {
        Problem::error("is macOS's metadata, not a jar", "give the file without '._' in its name")
    } else if bytes.starts_with(&tankard_rewriter::CLASS_MAGIC) {
        Problem::error("is a single class, not a jar", "give the folder that holds its package")
    } else {
        Problem::error("is not a jar", "give a robot's jar or a folder of compiled classes")
    }
}
