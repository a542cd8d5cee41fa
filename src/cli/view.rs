//! `tankard view`

use std::path::PathBuf;

use anyhow::{Context, Result};
use tankard::recording::Recording;
use tankard_viewer::{Screening, Server};

use crate::exit::Exit;
use crate::output::OutputFile;

/// Watch a recording in a browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tankard view duel.tankard
  tankard view duel.tankard --html duel.html")]
pub struct Args {
    /// A recording from `tankard battle --record`
    file: PathBuf,
    /// Write one web page that holds the whole battle, instead of serving it; - is standard output
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// The loopback port to serve on [default: a free one]
    #[arg(long, value_name = "PORT", conflicts_with = "html")]
    port: Option<u16>,
}

pub fn run(args: Args) -> Result<Exit> {
    let screening = Screening::new(Recording::open(&args.file)?);
    if let Some(notice) = screening.notice() {
        eprintln!("warning: {notice}");
    }
    match &args.html {
        Some(path) => {
            let html = screening.html()?;
            OutputFile::create(path, Screening::html_start())?.finish_with(&html)?;
        }
        None => announce(args.port)?.run(screening.router())?,
    }
    Ok(Exit::Done)
}

/// Opens a port, and tells the user where to point a browser.
pub fn announce(port: Option<u16>) -> Result<Server> {
    let port = port.unwrap_or(0);
    let server = Server::bind(port)
        .with_context(|| format!("port {port} is not free; choose another with --port"))?;
    eprintln!("Open {} to watch. Press Ctrl-C to stop.", server.url());
    Ok(server)
}
