//! Fingerprints the bots' code, so that a results store does not reuse battles of older code.

use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3Default;

fn main() -> std::io::Result<()> {
    let mut hasher = Xxh3Default::new();
    for sources in ["src", "../bot-api/src"] {
        println!("cargo::rerun-if-changed={sources}");
        for entry in WalkDir::new(sources).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                hasher.update(&std::fs::read(path)?);
            }
        }
    }
    println!("cargo::rustc-env=TANKARD_BOTS_ID={:016x}", hasher.digest());
    Ok(())
}
