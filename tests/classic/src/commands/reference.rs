//! Plays recorded battles again and checks their round lengths and scores.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;
use tankard_classic::{Classic, Entrant, Mode, Record, Setup, Tankard};

/// Play a file of recorded battles and report which give the recorded results.
///
/// Where tankard does not, classic plays too, to show the first turn and field that differ.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  conformance reference battles.jsonl --robots ~/rumble --robots ~/teams"
)]
pub struct Options {
    /// One battle a line, in JSON.
    file: PathBuf,
    /// A folder that holds the battles' jars.
    #[arg(long, value_name = "DIR", required = true)]
    robots: Vec<PathBuf>,
    /// Play only these lines, counted from 1.
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    lines: Vec<usize>,
    /// Play them in classic instead, to check the harness or the file.
    #[arg(long)]
    in_classic: bool,
}

/// One line of the file: a battle's setup and the results that it must give.
#[derive(Deserialize)]
struct Recorded {
    seed: i64,
    rounds: u32,
    width: u32,
    height: u32,
    jars: Vec<String>,
    robots: Vec<String>,
    turns: Vec<u32>,
    results: Vec<Rounded>,
}

/// An entrant's results, rounded as classic reports them.
#[derive(Debug, Deserialize, PartialEq)]
struct Rounded {
    name: String,
    score: f64,
    survival: f64,
    bullet_damage: f64,
    ram_damage: f64,
    firsts: f64,
}

pub fn run(options: &Options) -> Result<bool> {
    let file = options.file.display();
    let text = fs::read_to_string(&options.file).with_context(|| format!("cannot read {file}"))?;
    let (mut classic, tankard) = (Classic::new(Mode::Repeatable)?, Tankard::new()?);
    let (mut played, mut equal) = (0, 0);
    for (line, number) in text.lines().zip(1..) {
        if !options.lines.is_empty() && !options.lines.contains(&number) {
            continue;
        }
        let recorded: Recorded =
            serde_json::from_str(line).with_context(|| format!("{file}, line {number}"))?;
        let setup = recorded.setup(&options.robots)?;
        let battle = if options.in_classic { classic.play(&setup)? } else { tankard.play(&setup) };
        let mut fault = battle
            .as_ref()
            .map_or_else(|problem| Some(problem.clone()), |battle| recorded.check(battle).err());
        if let (Some(_), Ok(ours), false) = (&fault, &battle, options.in_classic) {
            let difference =
                classic.play(&setup)?.ok().and_then(|theirs| theirs.state_difference(ours));
            fault = difference.map(|difference| difference.to_string()).or(fault);
        }
        played += 1;
        equal += usize::from(fault.is_none());
        println!(
            "{number}\t{}\t{}",
            recorded.robots.join(", "),
            fault.as_deref().unwrap_or("equal")
        );
    }
    println!("{equal} of {played} battles give the recorded results");
    Ok(equal == played)
}

impl Recorded {
    fn setup(&self, folders: &[PathBuf]) -> Result<Setup> {
        let find = |jar: &String| {
            let found = folders.iter().map(|folder| folder.join(jar)).find(|path| path.exists());
            found.with_context(|| format!("{jar} is in no --robots folder"))
        };
        let jars = self.jars.iter().map(find).collect::<Result<_>>()?;
        let Recorded { seed, rounds, width, height, .. } = *self;
        Ok(Setup { seed, rounds, width, height, ..Setup::new(jars, &self.robots) })
    }

    fn check(&self, record: &Record) -> Result<(), String> {
        if record.round_lengths != self.turns {
            return Err(format!(
                "rounds took {:?} turns, not {:?}",
                record.round_lengths, self.turns
            ));
        }
        let results: Vec<Rounded> = record.entrants.iter().map(Rounded::from).collect();
        if results != self.results {
            return Err(format!("results are {results:?}, not {:?}", self.results));
        }
        Ok(())
    }
}

impl From<&Entrant> for Rounded {
    fn from(entrant: &Entrant) -> Rounded {
        let [score, survival, _, bullet_damage, _, ram_damage, _, firsts, ..] =
            entrant.scores.map(|points| (points + 0.5).floor());
        Rounded { name: entrant.name.clone(), score, survival, bullet_damage, ram_damage, firsts }
    }
}
