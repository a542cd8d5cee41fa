//! Plays a sweep's battles again in tankard alone, and compares the digests.

use anyhow::{Result, ensure};
use tankard_classic::{Record, Setup, Tankard};

use super::journal::{JarVerdict, Journal, Verdict};
use super::sweep::Jars;

/// Play a sweep's battles again in tankard alone, and check that each digest is the same.
///
/// Run it under other conditions than the sweep: another JAVA_HOME, one core, or a busy machine.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  taskset -c 0 conformance repeat ~/rumble --out sweep --name one-core"
)]
pub struct Options {
    #[command(flatten)]
    jars: Jars,
    /// Names these conditions. Verdicts go to repeat-NAME.jsonl in the --out folder.
    #[arg(long)]
    name: String,
    /// First play a different battle in the same robot processes.
    #[arg(long)]
    warm: bool,
    /// Play each battle in a lane beside two others, which needs Java 24 or newer.
    #[arg(long)]
    lanes: bool,
}

pub fn run(options: &Options) -> Result<bool> {
    let swept = options.jars.verdicts()?.by_jar;
    ensure!(
        !swept.is_empty(),
        "{} holds no verdicts: run `conformance sweep` first",
        options.jars.out.display()
    );
    let mut repeats =
        Journal::open(&options.jars.out.join(format!("repeat-{}.jsonl", options.name)))?;
    let tankard = Tankard::new()?;
    for (jar, setup) in options.jars.battles()? {
        let Some(first) = swept.get(&jar).filter(|first| !first.digest.is_empty()) else {
            continue;
        };
        if repeats.by_jar.contains_key(&jar) {
            continue;
        }
        if options.warm {
            // Whatever comes of this battle, the next must not show it.
            let _ = tankard.play(&Setup {
                seed: 2,
                rounds: 2,
                width: 1000,
                height: 700,
                ..setup.clone()
            });
        }
        let played = match options.lanes.then(|| tankard.digest_in_a_lane(&setup)) {
            None => tankard.play(&setup),
            Some(Ok(Ok(digest))) => Ok(Record { digest, ..Record::default() }),
            Some(Err(error)) => Err(format!("{error:#}")),
            Some(Ok(Err(detail))) => {
                let (digest, incidents) = Default::default();
                repeats.add(JarVerdict {
                    jar,
                    verdict: Verdict::Alone,
                    detail,
                    digest,
                    incidents,
                })?;
                continue;
            }
        };
        let (verdict, detail) = match &played {
            Ok(record) if record.digest == first.digest => (Verdict::Equal, String::new()),
            Ok(_) => (Verdict::Differs, format!("the sweep's digest was {}", first.digest)),
            Err(problem) => (Verdict::Fails, problem.clone()),
        };
        let Record { digest, incidents, .. } = played.unwrap_or_default();
        repeats.add(JarVerdict { jar, verdict, detail, digest, incidents })?;
    }
    Ok(repeats.summarise())
}
