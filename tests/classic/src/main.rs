//! Commands that compare tankard with classic on real jars, which the test suite cannot count on
//! having.

mod commands;

use std::process::ExitCode;

use clap::Parser;
use commands::{compare, reference, repeat, sweep};
use tankard_classic::{harness_jar, robots};

/// Compares tankard with classic Robocode.
///
/// Classic confines nothing here: run other people's jars as an unprivileged user with no network.
/// TANKARD_CLASSIC may name the libs folder of another classic, and JAVA_HOME chooses the Java.
#[derive(Parser)]
#[command(name = "conformance", after_help = "Example:\n  conformance sweep ~/rumble --out sweep")]
enum Command {
    /// Fetch classic and compile the tests' Java, so that the other commands need no network.
    #[command(after_help = "Example:\n  conformance prepare")]
    Prepare,
    Compare(compare::Options),
    Reference(reference::Options),
    Sweep(sweep::Options),
    Repeat(repeat::Options),
}

fn main() -> anyhow::Result<ExitCode> {
    let passed = match Command::parse() {
        Command::Prepare => prepare()?,
        Command::Compare(options) => compare::run(&options)?,
        Command::Reference(options) => reference::run(&options)?,
        Command::Sweep(options) => sweep::run(&options)?,
        Command::Repeat(options) => repeat::run(&options)?,
    };
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn prepare() -> anyhow::Result<bool> {
    harness_jar()?;
    for package in robots::packages()? {
        robots::jar(&package)?;
    }
    Ok(true)
}
