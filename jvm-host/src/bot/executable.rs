//! Recognising a bot's executable.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use memchr::memmem;
use sha2::{Digest, Sha256};

use super::PROTOCOL;
use crate::{Error, os};

/// The size of the largest executable, which is read into memory whole.
const MAX_BYTES: u64 = 1 << 30;

const NO_STAMP: &str = "is a program, but not a tankard bot; a bot's main calls tankard::run, as \
                        in the Rust starter";

/// A Rust bot's executable, checked to have been built with this version of tankard.
#[derive(Clone, Debug)]
pub struct BotExecutable {
    path: PathBuf,
    name: String,
    hash: [u8; 32],
}

impl BotExecutable {
    /// Whether the file is a native program, as opposed to a jar.
    pub fn is_program(path: &Path) -> bool {
        let mut header = [0; 4];
        path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
            && os::is_program_header(header)
    }

    /// Reads and checks an executable, without running it.
    pub fn open(given: &Path) -> Result<BotExecutable, Error> {
        let refuse = |problem: String| Error::NotABot { path: given.to_owned(), problem };
        let unreadable =
            |error| refuse(format!("cannot be read ({error}); check its path and permissions"));
        let path = fs::canonicalize(given).map_err(unreadable)?;
        if fs::metadata(&path).map_err(unreadable)?.len() > MAX_BYTES {
            return Err(refuse("is over 1 GB; build it with --release".into()));
        }
        let bytes = fs::read(&path).map_err(unreadable)?;
        let protocol = protocol_of(&bytes).ok_or_else(|| refuse(NO_STAMP.to_owned()))?;
        if protocol != PROTOCOL {
            return Err(refuse(format!(
                "was built with tankard {protocol:?}, but this is {PROTOCOL:?}; rebuild it with \
                 this version"
            )));
        }
        if !os::is_executable(&path) {
            return Err(refuse(format!("may not be run; {}", os::REMEDIES.make_executable)));
        }
        let name = given.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(BotExecutable { path, name, hash: Sha256::digest(&bytes).into() })
    }

    /// The file's path, with links resolved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file's name, as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The SHA-256 of the file's contents.
    pub fn hash(&self) -> [u8; 32] {
        self.hash
    }
}

/// The protocol that a program's stamp names, or `None` if it has no stamp.
fn protocol_of(program: &[u8]) -> Option<String> {
    // The text is put together at run time, or every program that looks for a stamp would
    // seem to have one.
    let start = std::hint::black_box("|tankard bot|").replace('|', "\u{1}");
    let rest = &program[memmem::find(program, start.as_bytes())? + start.len()..];
    let len = rest.iter().take(64).position(|&byte| byte == 1)?;
    Some(String::from_utf8_lossy(&rest[..len]).into_owned())
}
