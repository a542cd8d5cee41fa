//! The hash behind keys and seeds. Stores keep both, so it must not change.

use sha2::{Digest, Sha256};

pub(crate) fn hash_parts(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> [u8; 32] {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize().into()
}
