//! Shows a battle while it is played. The page sets the pace: the engine plays only the turns
//! that it is asked for, and sleeps in between.

mod history;
mod routes;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::Deserialize;
use tankard_arena::Match;
use tankard_engine::Input;
use tankard_recording::{ChunkBuilder, FINE};
use tokio::sync::oneshot;

use self::history::History;
use crate::Server;
use crate::battle_info::{BattleInfo, MAX_INPUTS};

/// The longest that the page waits to hear back, however many turns it asked for.
const LONGEST_RUN: Duration = Duration::from_millis(200);

/// The page's request for more turns.
#[derive(Deserialize)]
struct Advance {
    turns: u32,
    painting: Vec<bool>,
    inputs: Vec<Input>,
}

/// A request, and a sender that the page's answer waits for until it is dropped.
type Request = (Advance, oneshot::Sender<()>);

struct Shared {
    state: Mutex<LiveState>,
    requests: mpsc::Sender<Request>,
}

struct LiveState {
    info: BattleInfo,
    history: History,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, LiveState> {
        self.state.lock().expect("nothing panics while holding it")
    }
}

/// Shows a [`Match`] in a browser while it is played. Call [`add`](LiveView::add) after every step,
/// from the first.
pub struct LiveView {
    shared: Arc<Shared>,
    requests: mpsc::Receiver<Request>,
    server: JoinHandle<io::Result<()>>,
    builder: ChunkBuilder,
    /// Robots whose painting stays on whatever the page says, because it is being recorded.
    always_painting: Vec<bool>,
    waiting_page: Option<oneshot::Sender<()>>,
    turns_left: u32,
    deadline: Instant,
}

impl LiveView {
    /// Starts to serve the page, on a thread of its own.
    pub fn start(server: Server, playing: &mut Match, seed: i64) -> io::Result<LiveView> {
        ChunkBuilder::watch_all(playing);
        let mut info = BattleInfo::new(playing.battle().rules(), playing.battle().roster(), seed);
        info.live = true;
        let robots = info.robots.len();
        let (sender, requests) = mpsc::channel();
        let state = Mutex::new(LiveState { info, history: History::new()? });
        let shared = Arc::new(Shared { state, requests: sender });
        let router = routes::router(shared.clone());
        Ok(LiveView {
            shared,
            requests,
            server: thread::Builder::new().spawn(|| server.run(router))?,
            builder: ChunkBuilder::new(robots, FINE),
            always_painting: (0..robots).map(|robot| playing.watch(robot).painting).collect(),
            waiting_page: None,
            turns_left: 0,
            deadline: Instant::now(),
        })
    }

    /// Takes in the last step, and returns when the page wants another.
    pub fn add(&mut self, playing: &mut Match) -> io::Result<()> {
        if let Some(chunk) = self.builder.add(playing) {
            self.shared.state().add(&chunk)?;
        }
        self.turns_left = self.turns_left.saturating_sub(1);
        if self.turns_left == 0 || Instant::now() > self.deadline {
            self.publish()?;
            self.shared.state().info.progress.rounds = playing.battle().rounds().to_vec();
            self.await_advance(playing);
        }
        Ok(())
    }

    /// Gives the page the results. The server goes on, so that the battle can be looked over.
    pub fn finish(
        mut self,
        result: &tankard_arena::BattleResult,
    ) -> io::Result<JoinHandle<io::Result<()>>> {
        self.publish()?;
        self.shared.state().info.progress.finish(result);
        Ok(self.server)
    }

    fn publish(&mut self) -> io::Result<()> {
        self.builder.take().map_or(Ok(()), |chunk| self.shared.state().add(&chunk))
    }

    fn await_advance(&mut self, playing: &mut Match) {
        self.turns_left = 0;
        while self.turns_left == 0 {
            self.waiting_page = None;
            let (advance, page) = self.requests.recv().expect("this holds a sender too");
            for (robot, &always) in self.always_painting.iter().enumerate() {
                let watch = playing.watch(robot);
                watch.painting = always || advance.painting.get(robot) == Some(&true);
                watch.inputs.extend(&advance.inputs);
                watch.inputs.drain(..watch.inputs.len().saturating_sub(MAX_INPUTS));
            }
            (self.turns_left, self.waiting_page) = (advance.turns, Some(page));
        }
        self.deadline = Instant::now() + LONGEST_RUN;
    }
}

impl LiveState {
    fn add(&mut self, chunk: &tankard_recording::Chunk) -> io::Result<()> {
        self.info.progress.add(chunk.span);
        self.history.add(chunk)
    }
}
