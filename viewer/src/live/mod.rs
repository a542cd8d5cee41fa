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
use tankard_arena::recording::{Crew, FINE};
use tankard_engine::Input;
use tokio::sync::oneshot;

use self::history::History;
use crate::Server;
use crate::programme::Programme;

/// However many turns were asked for, the page hears back after this long.
const LONGEST_RUN: Duration = Duration::from_millis(200);
const MAX_INPUTS: usize = 64;

#[derive(Deserialize)]
struct Order {
    turns: u32,
    painting: Vec<bool>,
    inputs: Vec<Input>,
}

/// The page waits until the sender is dropped.
type Request = (Order, oneshot::Sender<()>);

struct Shared {
    published: Mutex<Published>,
    requests: mpsc::Sender<Request>,
}

struct Published {
    programme: Programme,
    history: History,
}

impl Shared {
    fn published(&self) -> MutexGuard<'_, Published> {
        self.published.lock().expect("nothing panics while holding it")
    }
}

/// Call [`add`](Broadcast::add) after every step of a [`Match`], from the first.
pub struct Broadcast {
    shared: Arc<Shared>,
    requests: mpsc::Receiver<Request>,
    server: JoinHandle<io::Result<()>>,
    crew: Crew,
    /// Robots whose painting stays on whatever the page says, because it is being recorded.
    always_painting: Vec<bool>,
    waiting_page: Option<oneshot::Sender<()>>,
    turns_left: u32,
    deadline: Instant,
}

impl Broadcast {
    pub fn start(server: Server, game: &mut Match, seed: i64) -> io::Result<Broadcast> {
        Crew::tune_in(game);
        let mut programme = Programme::new(game.battle().rules(), game.battle().roster(), seed);
        programme.live = true;
        let robots = programme.robots.len();
        let (sender, requests) = mpsc::channel();
        let published = Mutex::new(Published { programme, history: History::new()? });
        let shared = Arc::new(Shared { published, requests: sender });
        let router = routes::router(shared.clone());
        Ok(Broadcast {
            shared,
            requests,
            server: thread::Builder::new().spawn(|| server.run(router))?,
            crew: Crew::new(robots, FINE),
            always_painting: (0..robots).map(|robot| game.watch(robot).painting).collect(),
            waiting_page: None,
            turns_left: 0,
            deadline: Instant::now(),
        })
    }

    /// Takes in the last step, and returns when the page wants another.
    pub fn add(&mut self, game: &mut Match) -> io::Result<()> {
        if let Some(reel) = self.crew.add(game) {
            self.shared.published().add(&reel)?;
        }
        self.turns_left = self.turns_left.saturating_sub(1);
        if self.turns_left == 0 || Instant::now() > self.deadline {
            self.publish()?;
            self.shared.published().programme.progress.rounds = game.battle().rounds().to_vec();
            self.await_order(game);
        }
        Ok(())
    }

    /// Gives the page the results. The server goes on, so that the battle can be looked over.
    pub fn finish(
        mut self,
        result: &tankard_arena::BattleResult,
    ) -> io::Result<JoinHandle<io::Result<()>>> {
        self.publish()?;
        self.shared.published().programme.progress.finish(result);
        Ok(self.server)
    }

    fn publish(&mut self) -> io::Result<()> {
        self.crew.cut().map_or(Ok(()), |reel| self.shared.published().add(&reel))
    }

    fn await_order(&mut self, game: &mut Match) {
        self.turns_left = 0;
        while self.turns_left == 0 {
            self.waiting_page = None;
            let (order, page) = self.requests.recv().expect("this holds a sender too");
            for (robot, &always) in self.always_painting.iter().enumerate() {
                let watch = game.watch(robot);
                watch.painting = always || order.painting.get(robot) == Some(&true);
                watch.inputs.extend(&order.inputs);
                watch.inputs.drain(..watch.inputs.len().saturating_sub(MAX_INPUTS));
            }
            (self.turns_left, self.waiting_page) = (order.turns, Some(page));
        }
        self.deadline = Instant::now() + LONGEST_RUN;
    }
}

impl Published {
    fn add(&mut self, reel: &tankard_arena::recording::Reel) -> io::Result<()> {
        self.programme.progress.add(reel.span);
        self.history.add(reel)
    }
}
