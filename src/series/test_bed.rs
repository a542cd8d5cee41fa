//! The flags that `bench` and `compare` share, and the test bed that they name.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tankard::Resolver;
use tankard::series::{Contender, Lineup, Rrc, TestBed, robot_files};

use super::shell::battle_flags;
use super::trial::Trial;
use super::{FormatArgs, RunnerArgs, USUAL_STORE, explain_how_to_resume};
use crate::options::{RuleArgs, random_seed};
use crate::text::tell;

#[derive(clap::Args)]
pub struct TestBedArgs {
    /// The test bed: robots, folders of robots, or a RoboRunner .rrc file. "A, B" is a melee
    #[arg(long, required = true, num_args = 1.., value_name = "ROBOT|DIR|FILE.rrc")]
    against: Vec<String>,
    /// A folder in which to look for robots by name [default: the folder 'bots' beside an .rrc file]
    #[arg(long = "robots", value_name = "DIR")]
    robot_folders: Vec<PathBuf>,
    /// The seed that all the battles' seeds follow from [default: picked once for each store]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// The results store. Battles that it holds are not played again
    #[arg(long, value_name = "FILE", default_value = USUAL_STORE)]
    store: PathBuf,
    #[command(flatten)]
    pub format: FormatArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    runner: RunnerArgs,
}

impl TestBedArgs {
    pub fn prepare(&self, challengers: &[&str]) -> Result<Trial> {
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
        bed.lineups.extend(lineups(&resolver, &others, &challengers)?);

        let runner = self.runner.runner(&self.store)?;
        let seed = self.seed.map_or_else(|| runner.store().usual_seed(random_seed()), Ok)?;
        let battle_flags = battle_flags(&folders, &bed.rules, &self.runner.host);
        explain_how_to_resume()?;
        Ok(Trial { challengers, bed, seed, runner, battle_flags })
    }
}

/// A folder stands for each robot in it but the challengers.
fn lineups(
    resolver: &Resolver,
    arguments: &[&String],
    challengers: &[Contender],
) -> Result<Vec<Lineup>> {
    let (mut battles, mut is_from_folder) = (Vec::new(), Vec::new());
    for &text in arguments {
        let path = Path::new(text);
        let files = if path.is_dir() { robot_files(path)? } else { Vec::new() };
        let lineups: Vec<Vec<String>> = if !files.is_empty() {
            files.iter().map(|file| vec![file.display().to_string()]).collect()
        } else if path.exists() {
            vec![vec![text.clone()]]
        } else {
            vec![text.split(',').map(|name| name.trim().to_owned()).collect()]
        };
        is_from_folder.extend(lineups.iter().map(|_| !files.is_empty()));
        battles.extend(lineups.into_iter().map(|names| (String::new(), names)));
    }
    let is_challenger =
        |it: &Contender| challengers.iter().any(|own| own.content() == it.content());
    let lineups = Lineup::resolve_all(resolver, &battles)?.into_iter().zip(is_from_folder);
    let wanted = lineups
        .filter(|(it, is_from_folder)| !(*is_from_folder && is_challenger(&it.opponents[0])));
    Ok(wanted.map(|(lineup, _)| lineup).collect())
}
