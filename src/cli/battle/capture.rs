//! Recording a battle, and showing it live.

use std::io;
use std::path::PathBuf;
use std::thread::JoinHandle;

use anyhow::{Context, Result};
use tankard::recording::Recorder;
use tankard::{BattleResult, Entrant, Match, Settings};
use tankard_viewer::LiveView;

use crate::output::named_path;
use crate::view::announce;

const NO_SCRATCH: &str = "cannot keep the live battle's turns; set TMPDIR to a folder with room";

#[derive(clap::Args)]
#[command(next_help_heading = "Recording and watching")]
pub struct CaptureArgs {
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

/// The recorder and the live view of a battle, where they were asked for.
pub struct Capture {
    recorder: Option<Recorder>,
    live_view: Option<LiveView>,
    /// Whether CPU time was asked for, and not only measured for these two.
    timed: bool,
}

/// The server of a battle that was watched, and is over.
pub struct LiveServer(Option<JoinHandle<io::Result<()>>>);

impl Capture {
    pub fn start(
        args: &CaptureArgs,
        entrants: &[Entrant],
        settings: &Settings,
        playing: &mut Match,
    ) -> Result<Capture> {
        let mut capture =
            Capture { recorder: None, live_view: None, timed: playing.watch(0).cpu_time };
        for robot in 0..playing.battle().roster().robots().len() {
            playing.watch(robot).painting = args.paint;
        }
        if let Some(path) = &args.record {
            capture.recorder = Some(Recorder::create(path, entrants, settings, playing)?);
        }
        if args.watch {
            let server = announce(args.port)?;
            capture.live_view =
                Some(LiveView::start(server, playing, settings.seed).context(NO_SCRATCH)?);
        }
        Ok(capture)
    }

    #[inline]
    pub fn add(&mut self, playing: &mut Match) -> Result<()> {
        if let Some(recorder) = &mut self.recorder {
            recorder.add(playing)?;
        }
        if let Some(live_view) = &mut self.live_view {
            live_view.add(playing).context(NO_SCRATCH)?;
        }
        Ok(())
    }

    pub fn finish(self, result: &mut BattleResult) -> Result<LiveServer> {
        if !self.timed {
            result.cpu_time.clear();
        }
        self.recorder.map(|recorder| recorder.finish(result)).transpose()?;
        let server = self.live_view.map(|live_view| live_view.finish(result)).transpose();
        Ok(LiveServer(server.context(NO_SCRATCH)?))
    }
}

impl LiveServer {
    pub fn wait(self) -> Result<()> {
        if let Some(server) = self.0 {
            eprintln!("The battle is over, and can still be looked over. Press Ctrl-C to stop.");
            server.join().expect("the server does not panic")?;
        }
        Ok(())
    }
}
