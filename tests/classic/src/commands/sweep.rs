//! Plays every jar of a folder against one light opponent.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tankard_classic::{Classic, Fingerprint, Mode, Setup, maven, robots};

/// Play three rounds with each jar of a folder in classic, and keep what happened.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  conformance sweep ~/rumble --out sweep")]
pub struct Options {
    /// A folder of jars named as in the RoboRumble: package.Class_version.jar.
    folder: PathBuf,
    /// The folder for the results. A sweep that was stopped goes on from what it holds.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<bool> {
    let mut classic = Classic::new(Mode::Repeatable)?;
    let kept = options.out.join("classic");
    fs::create_dir_all(&kept)?;
    let opponent = robots::jar("sparring")?;
    for jar in maven::jars_in(&options.folder)? {
        let name = jar.file_stem().unwrap_or_default().to_string_lossy();
        let file = kept.join(format!("{name}.json"));
        if !file.exists() {
            let played: Result<Fingerprint, String> =
                classic.play(&setup(&jar, &name, &opponent))?.map(|record| record.fingerprint());
            let partial = file.with_extension("partial");
            fs::write(&partial, serde_json::to_vec(&played)?)?;
            fs::rename(partial, file)?;
        }
    }
    Ok(true)
}

fn setup(jar: &Path, name: &str, opponent: &Path) -> Setup {
    Setup {
        rounds: 3,
        ..Setup::new(vec![jar.into(), opponent.into()], &[name, "sparring.Partner 1.0"])
    }
}
