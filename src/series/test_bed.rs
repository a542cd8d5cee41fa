//! The flags and the output that `bench` and `compare` share.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tankard::Resolver;
use tankard::series::{Bout, Contender, Figures, Lineup, Rrc, Runner, TestBed, robot_files};

use super::replay::{battle_command, battle_flags};
use super::{FormatArgs, RunnerArgs, USUAL_STORE, explain_how_to_resume, footnote};
use crate::options::{RuleArgs, random_seed};
use crate::table::Table;
use crate::text::{count, tell};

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

/// A series that is ready to play.
pub struct Trial {
    pub challengers: Vec<Contender>,
    pub bed: TestBed,
    pub seed: i64,
    pub runner: Runner,
    battle_flags: Vec<String>,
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

impl Trial {
    fn entrants<'a>(
        &'a self,
        challenger: &'a Contender,
        bout: &Bout,
    ) -> impl Iterator<Item = &'a Contender> {
        [challenger].into_iter().chain(&self.bed.lineups[bout.lineup].opponents)
    }

    /// The command that plays this battle alone.
    pub fn command(&self, challenger: &Contender, bout: &Bout) -> String {
        let robots = self.entrants(challenger, bout).map(Contender::argument);
        battle_command(robots, bout.result.seed, &self.battle_flags)
    }

    pub fn battles_json(&self, challenger: &Contender, bouts: &[Bout]) -> Vec<Value> {
        let describe = |bout: &Bout| {
            let mut battle = json!(bout.result);
            battle["robots"] = self.entrants(challenger, bout).map(Contender::name).collect();
            battle["score"] = bout.score.into();
            battle["command"] = self.command(challenger, bout).into();
            battle
        };
        bouts.iter().map(describe).collect()
    }

    /// It goes to standard error, so that a resumed series prints the same results.
    pub fn report_reuse(&self, battles: usize) {
        let (played, store) = (self.runner.played(), self.runner.store().path().display());
        let line = format!(
            "Played {}, and found {} in {store}.",
            count(played, "battle"),
            battles - played
        );
        tell(&line);
    }

    pub fn footnote(&self, bouts: &[&[Bout]]) -> String {
        let bouts = || bouts.iter().copied().flatten();
        let unrepeatable = bouts().filter(|bout| !bout.result.repeatable).count();
        footnote(self.seed, bouts().count(), self.bed.rules.rounds, unrepeatable)
    }
}

pub fn figures_json(figures: &Figures) -> Value {
    json!({
        "score": figures.score.mean, "score_ci95": figures.score.ci95(),
        "aps": figures.aps.mean, "ci95": figures.aps.ci95(),
        "survival": figures.survival.mean, "survival_ci95": figures.survival.ci95(),
        "battle_count": figures.battles, "incidents": figures.incidents,
    })
}

/// A table of each robot's incidents by kind, or nothing. The title says whose battles they are.
pub fn incidents(title: &str, bouts: &[Bout]) -> Option<String> {
    let mut tally = BTreeMap::new();
    for bout in bouts {
        for incident in &bout.result.incidents {
            let first = (0, bout.result.seed, &incident.message);
            tally.entry((&incident.robot, incident.kind)).or_insert(first).0 += 1;
        }
    }
    let mut table = Table::new(&[title, "Robot", ">Times", ">First seed", "What happened"]);
    for ((robot, kind), (times, seed, message)) in &tally {
        let message: String = message.lines().next().unwrap_or("").chars().take(100).collect();
        table.row([kind.name(), robot, &format!("{times}"), &seed.to_string(), &message]);
    }
    (!tally.is_empty()).then(|| table.to_string())
}

/// Adds the fields of one JSON object to another's.
pub fn joined(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}
