//! Recording a battle, and showing it live.

use std::io;
use std::path::PathBuf;
use std::thread::JoinHandle;

use anyhow::{Context, Result};
use tankard::recording::Recorder;
use tankard::{BattleResult, Entrant, Match, Settings};
use tankard_viewer::Broadcast;

use crate::output::named_path;
use crate::view::announce;

const NO_SCRATCH: &str = "cannot keep the live battle's turns; set TMPDIR to a folder with room";

#[derive(clap::Args)]
#[command(next_help_heading = "Recording and watching")]
pub struct AudienceArgs {
    /// Record the battle, for `tankard view` and `tankard replay`
    #[arg(long, value_name = "FILE", value_parser = named_path())]
    pub record: Option<PathBuf>,
    /// Record the robots' debug painting too
    #[arg(long, requires = "record")]
    paint: bool,
    /// Show the battle in a browser, which sets its pace
    #[arg(long)]
    watch: bool,
    /// The loopback port to show it on [default: a free one]
    #[arg(long, value_name = "PORT", requires = "watch")]
    port: Option<u16>,
}

pub struct Audience {
    recorder: Option<Recorder>,
    broadcast: Option<Broadcast>,
    /// Whether CPU time would have been measured with no audience.
    timed: bool,
}

/// The server of a battle that was watched, and is over.
pub struct Afterwards(Option<JoinHandle<io::Result<()>>>);

impl Audience {
    pub fn gather(
        args: &AudienceArgs,
        entrants: &[Entrant],
        settings: &Settings,
        game: &mut Match,
    ) -> Result<Audience> {
        let mut audience =
            Audience { recorder: None, broadcast: None, timed: game.watch(0).cpu_time };
        for robot in 0..game.battle().roster().robots().len() {
            game.watch(robot).painting = args.paint;
        }
        if let Some(path) = &args.record {
            audience.recorder = Some(Recorder::create(path, entrants, settings, game)?);
        }
        if args.watch {
            let server = announce(args.port)?;
            audience.broadcast =
                Some(Broadcast::start(server, game, settings.seed).context(NO_SCRATCH)?);
        }
        Ok(audience)
    }

    #[inline]
    pub fn add(&mut self, game: &mut Match) -> Result<()> {
        if let Some(recorder) = &mut self.recorder {
            recorder.add(game)?;
        }
        if let Some(broadcast) = &mut self.broadcast {
            broadcast.add(game).context(NO_SCRATCH)?;
        }
        Ok(())
    }

    pub fn finish(self, result: &mut BattleResult) -> Result<Afterwards> {
        if !self.timed {
            result.cpu_time.clear();
        }
        self.recorder.map(|recorder| recorder.finish(result)).transpose()?;
        let server = self.broadcast.map(|broadcast| broadcast.finish(result)).transpose();
        Ok(Afterwards(server.context(NO_SCRATCH)?))
    }
}

impl Afterwards {
    pub fn linger(self) -> Result<()> {
        if let Some(server) = self.0 {
            eprintln!("The battle is over, and can still be looked over. Press Ctrl-C to stop.");
            server.join().expect("the server does not panic")?;
        }
        Ok(())
    }
}
