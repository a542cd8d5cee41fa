//! Times `tankard check` beside classic's codesize tool.
//!
//! Run it with `cargo bench --bench check -- FOLDER_OF_JARS`.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tankard_classic::jdk;

const RUNS: usize = 5;
const CODESIZE: [&str; 2] = ["net.sf.robocode:codesize:1.3.0", "org.apache.bcel:bcel:6.2"];

fn main() -> Result<()> {
    let folder = env::args_os().skip(1).find(|argument| argument != "--bench");
    let folder = folder.context("give a folder of jars: cargo bench --bench check -- FOLDER")?;

    let mut ours = Command::new(env!("CARGO_BIN_EXE_tankard"));
    ours.args(["check", "--json"]).arg(&folder);
    let mut classic = jdk::tool("java")?;
    classic.arg("-cp").arg(fetch_codesize()?).args(["codesize.Codesize", "-r"]).arg(&folder);

    let (our_seconds, our_jars) = measure(&mut ours, |_| true)?;
    let is_row = |line: &str| line.trim_start().starts_with(|first: char| first.is_ascii_digit());
    let (classic_seconds, classic_jars) = measure(&mut classic, is_row)?;
    ensure!(our_jars > 0 && classic_jars > 0, "one of the two measured no jar");
    println!("median wall time of {RUNS} runs, start-up included");
    println!("tankard check  {our_seconds:7.3} s  {our_jars} jars");
    println!("codesize       {classic_seconds:7.3} s  {classic_jars} jars");
    println!("ratio          {:7.1}", classic_seconds / our_seconds);
    Ok(())
}

/// Fetches classic's codesize tool with Maven, and gives its class path.
fn fetch_codesize() -> Result<OsString> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("codesize");
    for artifact in CODESIZE {
        let mut maven = Command::new("mvn");
        maven.args([
            "--batch-mode",
            "--quiet",
            "org.apache.maven.plugins:maven-dependency-plugin:2.8:copy",
        ]);
        maven
            .arg(format!("-Dartifact={artifact}"))
            .arg(format!("-DoutputDirectory={}", folder.display()));
        ensure!(maven.status().context("cannot run mvn")?.success(), "cannot fetch {artifact}");
    }
    Ok(folder.join("*").into())
}

/// The median time and the number of jars reported, after a run that warms the file cache.
fn measure(command: &mut Command, is_row: impl Fn(&str) -> bool) -> Result<(f64, usize)> {
    let output = command.output()?.stdout;
    let rows = String::from_utf8_lossy(&output).lines().filter(|line| is_row(line)).count();
    let mut seconds = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        command.output()?;
        seconds.push(start.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    Ok((seconds[RUNS / 2], rows))
}
