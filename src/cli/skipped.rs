//! Tells which files of a folder of jars are passed over.

use std::path::Path;

use tankard_robot_jar::mac_metadata_in;

use crate::text::tell;

/// Says that a folder's macOS metadata is skipped, in one line, since there may be such a file
/// beside every jar.
pub fn note_mac_metadata(folder: &Path) {
    if let [first, others @ ..] = &mac_metadata_in(folder)[..] {
        let more =
            if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
        tell(&format!("Skipped {}{more}: macOS's metadata, not a jar", first.display()));
    }
}
