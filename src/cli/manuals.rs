//! Shell completions and man pages, made from the flag definitions.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap_complete::Shell;

use crate::exit::Exit;
use crate::output::named_path;

/// Print completions for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  tankard completions bash > ~/.local/share/bash-completion/completions/tankard"
)]
pub struct CompletionsArgs {
    shell: Shell,
}

/// Write a man page for each command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tankard man ~/.local/share/man/man1")]
pub struct ManArgs {
    #[arg(value_name = "DIR", value_parser = named_path())]
    folder: PathBuf,
}

pub fn completions(args: CompletionsArgs, mut command: clap::Command) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "tankard", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Done)
}

pub fn man(ManArgs { folder }: ManArgs, command: clap::Command) -> Result<Exit> {
    let written =
        std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(command, &folder));
    written.with_context(|| {
        format!("cannot write in {}; choose a folder that you can write to", folder.display())
    })?;
    Ok(Exit::Done)
}
