//! Fingerprints this crate's sources, so that classes which another build rewrote are not reused.

use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3Default;

fn main() -> std::io::Result<()> {
    let sources = "src";
    println!("cargo::rerun-if-changed={sources}");
    let mut hasher = Xxh3Default::new();
    for entry in WalkDir::new(sources).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            hasher.update(&std::fs::read(entry.path())?);
        }
    }
    println!("cargo::rustc-env=TANKARD_REWRITER_ID={:016x}", hasher.digest());
    Ok(())
}
