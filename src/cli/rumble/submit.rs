//! `tankard rumble submit`

use std::fs;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tankard::Store;
use tankard::series::robot_files;

use super::report::claim_site;
use super::run::LeagueArgs;
use crate::exit::Exit;
use crate::output::cannot_write;
use crate::output::named_path;
use crate::series::USUAL_STORE;

/// Run a league on Slurm: a job for entry, an array of shards, and a job that merges them
#[derive(clap::Args)]
#[command(after_help = "Example:
  tankard rumble submit robots --shards 50 --jobs 8 --site site -- --partition=batch --time=8:00:00 --mem=32G

Every node must see this program, the folder and the store at the same paths. --jobs is each shard's cores.")]
pub struct Args {
    /// The tasks in the job array
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    shards: u16,
    /// The results store. Shards' stores and logs go in a folder beside it
    #[arg(long, value_name = "FILE", default_value = USUAL_STORE, value_parser = named_path())]
    store: PathBuf,
    /// After the merge, write a static web site into this folder
    #[arg(long, value_name = "DIR", value_parser = named_path())]
    site: Option<PathBuf>,
    #[command(flatten)]
    league: LeagueArgs,
    /// Options for each sbatch call
    #[arg(last = true, help_heading = None, value_name = "SBATCH_OPTION")]
    sbatch_options: Vec<String>,
}

pub fn run(args: Args) -> Result<Exit> {
    robot_files(&args.league.folder)?;
    args.site.as_deref().map(claim_site).transpose()?;
    // The jobs take their seed and rules from the store.
    let store = Store::open(&args.store)?;
    store.save_league(&args.league.league_in(&store)?)?;
    let shard_folder = args.store.with_added_extension("shards");
    fs::create_dir_all(&shard_folder).with_context(|| cannot_write(&shard_folder))?;

    let [entry, shard, merge] = args.scripts(&shard_folder)?;
    let cores = args.league.runner.jobs.map(|jobs| format!("--cpus-per-task={jobs}"));
    let after =
        |job: &str| [format!("--dependency=afterok:{job}"), "--kill-on-invalid-dep=yes".to_owned()];
    let entry = args.sbatch("entry", &entry, &shard_folder, cores.clone())?;
    let array = [format!("--array=0-{}", args.shards - 1)];
    let shards = args.sbatch(
        "shard",
        &shard,
        &shard_folder,
        after(&entry).into_iter().chain(array).chain(cores),
    )?;
    let merge = args.sbatch("merge", &merge, &shard_folder, after(&shards))?;
    writeln!(stdout(), "entry {entry}\nshards {shards}\nmerge {merge}")?;
    eprintln!(
        "Submitted. The logs will be in {}, with the ranking in the merge job's.",
        shard_folder.display()
    );
    Ok(Exit::Done)
}

fn quoted(path: &Path) -> Result<String> {
    let text =
        path.to_str().with_context(|| format!("{} is not UTF-8; rename it", path.display()))?;
    Ok(shlex::try_quote(text)?.into_owned())
}

impl Args {
    fn scripts(&self, shard_folder: &Path) -> Result<[String; 3]> {
        let LeagueArgs { folder, division, seasons, runner, .. } = &self.league;
        let rumble = format!("{} rumble", quoted(&std::env::current_exe()?)?);
        let (store, folder, count) = (quoted(&self.store)?, quoted(folder)?, self.shards);
        let memory = runner.memory.map(|megabytes| format!("--memory={megabytes}"));
        let flags: Vec<String> = runner.host.flags().into_iter().chain(memory).collect();
        let flags = shlex::try_join(flags.iter().map(String::as_str))?;
        let run = format!(
            r#"exec {rumble} run {folder} --division {division} --jobs "${{SLURM_CPUS_PER_TASK:-1}}" {flags}"#
        );
        let prefix = quoted(&shard_folder.join(division.name()))?;
        let own_store = |index: &str| format!("{prefix}-{index}-of-{count}.db");
        let task = "$SLURM_ARRAY_TASK_ID";
        let all_stores: Vec<String> =
            (0..count).map(|index| own_store(&index.to_string())).collect();
        let site =
            self.site.as_deref().map(quoted).transpose()?.map(|site| format!(" --site {site}"));
        Ok([
            format!("{run} --store {store} --seasons 0"),
            format!(
                "{run} --base {store} --seasons {seasons} --shard {task}/{count} --store {}",
                own_store(task)
            ),
            format!(
                "{rumble} merge --store {store} {}\n{rumble} rank --store {store} --division {division}{}",
                all_stores.join(" "),
                site.unwrap_or_default()
            ),
        ])
    }

    /// Submits a script, and gives the job's id. A task that is killed may be requeued, and goes on
    /// from its store.
    fn sbatch(
        &self,
        name: &str,
        script: &str,
        shard_folder: &Path,
        options: impl IntoIterator<Item = String>,
    ) -> Result<String> {
        let file = shard_folder.join(format!("{name}.sh"));
        fs::write(&file, format!("#!/bin/sh\nset -e\n{script}\n"))
            .with_context(|| cannot_write(&file))?;
        let logs = shard_folder.display().to_string().replace('%', "%%");
        let id = if name == "shard" { "%A_%a" } else { "%j" };
        let output = Command::new("sbatch")
            .args(["--parsable", "--requeue", "--open-mode=append"])
            .args([
                format!("--job-name=tankard-{name}"),
                format!("--output={logs}/{name}-{id}.log"),
            ])
            .args(&self.sbatch_options)
            .args(options)
            .arg(std::path::absolute(&file)?)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run sbatch; submit from a machine that has Slurm's commands")?;
        ensure!(
            output.status.success(),
            "sbatch refused the {name} job; put right what it says above, and submit again"
        );
        // On a federation, the cluster's name follows a semicolon.
        Ok(String::from_utf8_lossy(&output.stdout)
            .trim()
            .split(';')
            .next()
            .unwrap_or_default()
            .to_owned())
    }
}
