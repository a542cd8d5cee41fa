//! The flags that `bench` and `compare` share, and the test bed that they name.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tankard::Resolver;
use tankard::series::{Contender, Lineup, Rrc, Runner, TestBed, robot_files};

use super::prepared::PreparedSeries;
use super::shell::battle_flags;
use super::{FormatArgs, Reporter, RunnerArgs, USUAL_STORE, explain_how_to_resume};
use crate::options::{RuleArgs, random_seed};
use crate::output::named_path;
use crate::skipped::note_mac_metadata;
use crate::text::tell;

#[derive(clap::Args)]
pub struct TestBedArgs {
    /// The test bed: robots, folders of robots, or a RoboRunner .rrc file. "A, B" is a melee
    #[arg(long, required = true, num_args = 1.., value_name = "ROBOT|DIR|FILE.rrc")]
    against: Vec<String>,
    /// A folder in which to look for robots by name [default: the folder 'bots' beside an .rrc
    /// file]
    #[arg(long = "robots", value_name = "DIR")]
    robot_folders: Vec<PathBuf>,
    /// The seed that all the battles' seeds follow from [default: picked once for each store]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// The results store. Battles that it holds are not played again
    #[arg(long, value_name = "FILE", default_value = USUAL_STORE, value_parser = named_path())]
    store: PathBuf,
    #[command(flatten)]
    pub format: FormatArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    runner: RunnerArgs,
}

impl TestBedArgs {
    pub fn prepare(&self, challengers: &[&str]) -> Result<PreparedSeries> {
        let (files, others): (Vec<&String>, _) =
            self.against.iter().partition(|text| text.to_lowercase().ends_with(".rrc"));
        let (mut bed, mut battles) = (TestBed::of([]), Vec::new());
        let mut folders = self.robot_folders.clone();
        if files.len() > 1 {
            bail!("a test bed has one set of rules; give only one .rrc file");
        } else if let Some(file) = files.first() {
            let rrc = Rrc::read(Path::new(file))?;
            for warning in &rrc.warnings {
                tell(&format!("warning: {file}: {warning}"));
            }
            (bed.scoring, bed.rules, battles) = (rrc.scoring, rrc.rules, rrc.battles);
            let bots = Path::new(file).with_file_name("bots");
            folders.extend((folders.is_empty() && bots.is_dir()).then_some(bots));
        }
        bed.rules = self.rules.applied_to(bed.rules)?;

        let resolver = Resolver::new(&folders)?;
        let challengers = challengers.iter().map(|text| Contender::resolve(&resolver, text));
        let challengers = challengers.collect::<Result<Vec<_>, _>>()?;
        bed.lineups = Lineup::resolve_all(&resolver, &battles).with_context(|| files[0].clone())?;
        let others = Opponents::resolve_all(&resolver, &others)?;

        let runner = self.runner.runner(&self.store)?;
        for opponents in others {
            bed.lineups.extend(opponents.lineups(&resolver, &runner, &challengers)?);
        }
        let seed = self.seed.map_or_else(|| runner.store().usual_seed(random_seed()), Ok)?;
        let battle_flags = battle_flags(&folders, &bed.rules, &self.runner.host);
        explain_how_to_resume()?;
        Ok(PreparedSeries { challengers, bed, seed, runner, battle_flags })
    }
}

/// A word after `--against`, other than an `.rrc` file.
enum Opponents {
    Named(Lineup),
    /// The jars and programs of a folder.
    Files(Vec<PathBuf>),
}

impl Opponents {
    /// The opponents that these words name. The error names every robot that cannot be found.
    fn resolve_all(resolver: &Resolver, arguments: &[&String]) -> Result<Vec<Opponents>> {
        let (mut listings, mut battles) = (Vec::new(), Vec::new());
        for &text in arguments {
            let path = Path::new(text);
            let files = if path.is_dir() { robot_files(path)? } else { Vec::new() };
            note_mac_metadata(path);
            if files.is_empty() {
                let names = if path.exists() {
                    vec![text.clone()]
                } else {
                    text.split(',').map(|name| name.trim().to_owned()).collect()
                };
                battles.push((String::new(), names));
            }
            listings.push(files);
        }
        let mut named = Lineup::resolve_all(resolver, &battles)?.into_iter().map(Opponents::Named);
        let of_listing = |files: Vec<PathBuf>| {
            if files.is_empty() { named.next() } else { Some(Opponents::Files(files)) }
        };
        Ok(listings.into_iter().filter_map(of_listing).collect())
    }

    /// Their lineups. A folder stands for each robot in it that can play, but the challengers.
    fn lineups(
        self,
        resolver: &Resolver,
        runner: &Runner,
        challengers: &[Contender],
    ) -> Result<Vec<Lineup>> {
        let files = match self {
            Opponents::Named(lineup) => return Ok(vec![lineup]),
            Opponents::Files(files) => files,
        };
        let mut lineups =
            Lineup::playable_among(&files, resolver, runner, &mut Reporter::default())?;
        lineups
            .retain(|it| challengers.iter().all(|own| own.content() != it.opponents[0].content()));
        Ok(lineups)
    }
}
