//! Plays every jar of a folder against one light opponent, in both engines.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tankard_classic::{Classic, Fingerprint, Mode, Record, Setup, Tankard, maven, robots};

use super::journal::{JarVerdict, Journal, Verdict};

pub const ROUNDS: u32 = 3;

/// How often classic must repeat a battle before a difference counts against tankard. A robot that
/// depends on chance can give the same battle twice by luck.
const REPLAYS: usize = 4;

/// Play three rounds with each jar of a folder in both engines, and write a verdict for each.
///
/// Verdicts go to verdicts.jsonl in the --out folder. To sweep a new build of tankard, remove that
/// file: classic's battles are kept beside it, and are played again only where tankard differs.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  conformance sweep ~/rumble --out sweep")]
pub struct Options {
    #[command(flatten)]
    jars: Jars,
    /// Only play and keep classic's battles.
    #[arg(long)]
    classic_only: bool,
    /// Also play again the jars whose verdict is not "equal".
    #[arg(long)]
    again: bool,
}

#[derive(clap::Args)]
pub struct Jars {
    /// A folder of jars named as in the RoboRumble: package.Class_version.jar.
    folder: PathBuf,
    /// The sweep's folder. A run that was stopped goes on from what it holds.
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Only the jars whose names contain one of these.
    #[arg(long, value_name = "TEXT,TEXT", value_delimiter = ',')]
    only: Vec<String>,
}

impl Jars {
    /// Each jar's name and battle.
    pub fn battles(&self) -> Result<Vec<(String, Setup)>> {
        let opponent = robots::jar("sparring")?;
        let battles = maven::jars_in(&self.folder)?
            .into_iter()
            .map(|jar| (name(&jar), battle(&jar, &opponent)));
        let is_wanted =
            |name: &str| self.only.is_empty() || self.only.iter().any(|text| name.contains(text));
        Ok(battles.filter(|(name, _)| is_wanted(name)).collect())
    }

    pub fn verdicts(&self) -> Result<Journal> {
        Journal::open(&self.out.join("verdicts.jsonl"))
    }
}

pub fn name(jar: &Path) -> String {
    jar.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn battle(jar: &Path, opponent: &Path) -> Setup {
    let setup =
        Setup::new(vec![jar.into(), opponent.into()], &[&name(jar), "sparring.Partner 1.0"]);
    Setup { rounds: ROUNDS, ..setup }
}

pub fn run(options: &Options) -> Result<bool> {
    let kept = options.jars.out.join("classic");
    fs::create_dir_all(&kept).with_context(|| format!("cannot create {}", kept.display()))?;
    let mut verdicts = options.jars.verdicts()?;
    let (mut classic, tankard) = (Classic::new(Mode::Repeatable)?, Tankard::new()?);
    for (jar, setup) in options.jars.battles()? {
        if verdicts
            .by_jar
            .get(&jar)
            .is_some_and(|line| line.verdict == Verdict::Equal || !options.again)
        {
            continue;
        }
        let expected = kept_or_played(&kept.join(format!("{jar}.json")), &mut classic, &setup)?;
        if options.classic_only {
            continue;
        }
        let ours = tankard.play(&setup);
        let (verdict, detail) = match (expected, &ours) {
            (Ok(expected), Ok(ours)) => judge(&expected, ours, &mut classic, &setup)?,
            (Ok(_), Err(ours)) => (Verdict::Fails, ours.clone()),
            (Err(theirs), Ok(_)) => (Verdict::ClassicFails, theirs),
            (Err(theirs), Err(ours)) => {
                (Verdict::BothFail, format!("classic: {theirs}; tankard: {ours}"))
            }
        };
        let Record { digest, incidents, .. } = ours.unwrap_or_default();
        verdicts.add(JarVerdict { jar, verdict, detail, digest, incidents })?;
    }
    Ok(verdicts.summarise())
}

/// Classic's battle as `file` keeps it. If there is no such file, classic plays it now.
fn kept_or_played(
    file: &Path,
    classic: &mut Classic,
    setup: &Setup,
) -> Result<Result<Fingerprint, String>> {
    if !file.exists() {
        let played = classic.play(setup)?.map(|record| record.fingerprint());
        let partial = file.with_extension("partial");
        fs::write(&partial, serde_json::to_vec(&played)?)?;
        fs::rename(partial, file)?;
    }
    serde_json::from_slice(&fs::read(file)?)
        .with_context(|| format!("cannot read {}", file.display()))
}

/// The verdict on tankard's battle, with its detail. If it differs, classic plays again to show
/// whether it repeats itself.
fn judge(
    expected: &Fingerprint,
    ours: &Record,
    classic: &mut Classic,
    setup: &Setup,
) -> Result<(Verdict, String)> {
    if ours.fingerprint() == *expected {
        return Ok((Verdict::Equal, String::new()));
    }
    let mut difference = None;
    for _ in 0..REPLAYS {
        let replay = match classic.play(setup)? {
            Ok(replay) => replay,
            Err(problem) => {
                return Ok((Verdict::ClassicVaries, format!("when played again, {problem}")));
            }
        };
        if replay.fingerprint() != *expected {
            let [theirs, ours] =
                [&replay, ours].map(|record| expected.turns_in_common(&record.fingerprint()));
            let detail = format!(
                "classic equals itself for {theirs} turns, and tankard equals it for {ours}"
            );
            return Ok((Verdict::ClassicVaries, detail));
        }
        difference = replay.state_difference(ours);
    }
    Ok((
        Verdict::Differs,
        difference.context("the fingerprints differ, but no field does")?.to_string(),
    ))
}
