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
    /// Takes files by their `/`-separated paths, none of which may lead outside a folder.
    pub fn new(files: BTreeMap<String, Vec<u8>>) -> Code {
        Code { files, hash: OnceLock::new() }
    }

    pub fn files(&self) -> &BTreeMap<String, Vec<u8>> {
        &self.files
    }

    /// Identifies the paths and contents, however they were packed. Results stores keep it, so it is stable.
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
