//! `tankard package`: makes a classic jar from a class folder.

use std::fs;
use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tankard::jar::{PackageOptions, WeightClass, package};

use crate::check::write_report;
use crate::exit::Exit;
use crate::output::named_path;
use crate::text::printable;

const LEFT_OUT_SHOWN: usize = 5;

/// Make a jar for classic Robocode and the rumble from a folder of compiled classes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tankard package bin --version 1.2 --author Me
  tankard package bin --robot me.Mine --out robots

What is not given is taken from the robot's .properties or .team file.")]
pub struct Args {
    /// The folder that holds the robot's package, such as bin for bin/me/Mine.class
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The robot or team, where the folder has several
    #[arg(long, value_name = "NAME")]
    robot: Option<String>,
    /// The robot's version, which is 1.0 if its properties have none either
    #[arg(long)]
    version: Option<String>,
    /// Its author's name
    #[arg(long)]
    author: Option<String>,
    /// A few words about it
    #[arg(long)]
    description: Option<String>,
    /// Its web page
    #[arg(long, value_name = "URL")]
    webpage: Option<String>,
    /// Include its source files, from beside its classes or from the project's src folder
    #[arg(long)]
    source: bool,
    /// Include its source files from this folder, such as src for src/me/Mine.java
    #[arg(long, value_name = "DIR")]
    source_dir: Option<PathBuf>,
    /// Write nothing if it is heavier than this: nano, micro, mini or mega
    #[arg(long, value_name = "CLASS")]
    max_class: Option<WeightClass>,
    /// The folder to write to, or a path that ends in .jar
    #[arg(long, short, value_name = "PATH", default_value = ".", value_parser = named_path())]
    out: PathBuf,
    /// Replace a different jar of the same name
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Result<Exit> {
    let Args { folder, robot, version, author, description, webpage, out, force, .. } = args;
    let options = PackageOptions {
        name: robot,
        version,
        author,
        description,
        webpage,
        include_source: args.source || args.source_dir.is_some(),
        source_folder: args.source_dir,
        max_class: args.max_class,
    };
    let jar = package(&folder, &options)?;

    let names_a_jar =
        out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jar"));
    let path = if names_a_jar { out } else { out.join(&jar.file_name) };
    ensure!(
        force || !path.exists() || fs::read(&path).is_ok_and(|old| old == jar.bytes),
        "{} exists and differs; give a new --version, or --force to replace it",
        path.display()
    );
    let written = path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&path, &jar.bytes));
    written.with_context(|| format!("cannot write {}", path.display()))?;

    if !jar.left_out.is_empty() {
        let shown = jar.left_out[..jar.left_out.len().min(LEFT_OUT_SHOWN)].join(", ");
        let more = if jar.left_out.len() > LEFT_OUT_SHOWN { ", ..." } else { "" };
        eprintln!(
            "left out {} of the folder's files: {}{more}",
            jar.left_out.len(),
            printable(&shown)
        );
    }
    let mut report = jar.report;
    report.path = path.display().to_string();
    write_report(&mut io::stdout(), &report)?;
    Ok(Exit::Done)
}
