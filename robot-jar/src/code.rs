//! The files that make up a robot's class path.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use sha2::{Digest, Sha256};

/// The unpacked contents of one jar or class folder.
#[derive(Debug)]
pub struct Code {
    files: BTreeMap<String, Vec<u8>>,
    hash: OnceLock<[u8; 32]>,
}

impl Code {
    /// Wraps files, given by their `/`-separated paths. No path may lead outside a folder.
    pub fn new(files: BTreeMap<String, Vec<u8>>) -> Code {
        Code { files, hash: OnceLock::new() }
    }

    /// The contents of the files, by their `/`-separated paths.
    pub fn files(&self) -> &BTreeMap<String, Vec<u8>> {
        &self.files
    }

    /// A SHA-256 hash of the paths and contents, which does not depend on how they were packed.
    ///
    /// Results stores keep it, so it stays the same from one release to the next.
    pub fn hash(&self) -> [u8; 32] {
        *self.hash.get_or_init(|| {
            let mut hasher = Sha256::new();
            for part in self.files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]) {
                hasher.update((part.len() as u64).to_le_bytes());
                hasher.update(part);
            }
            hasher.finalize().into()
        })
    }
}
