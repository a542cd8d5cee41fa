//! Plays a bot's turns for whatever runs the battle.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use tankard_engine::{Briefing, Event, IncidentKind, Next, Output, Reply, View, Watch};

use crate::paint::Canvas;
use crate::tank_state::TankState;
use crate::{Bot, BotFactory, Tank};

/// The link between one bot and one battle: it turns the engine's views into calls of the bot, and
/// the bot's orders into replies.
///
/// It answers as a Java robot does that acts and then calls `execute()`. Only code that runs
/// battles needs it.
pub struct Driver {
    factory: BotFactory,
    /// The bot, or `None` until it is made. That happens in the first turn, so that a panic there
    /// is handled as any other is.
    bot: Option<Box<dyn Bot>>,
    state: TankState,
    /// Whether the bot has had its last turn of this round.
    round_is_over: bool,
}

impl Driver {
    /// A driver for the robot that `briefing` describes. `data_dir` is created when the bot first
    /// writes to it.
    pub fn new(factory: &BotFactory, briefing: Briefing, data_dir: PathBuf) -> Driver {
        let state = TankState::new(briefing, data_dir);
        Driver { factory: factory.clone(), bot: None, state, round_is_over: false }
    }

    /// Plays one turn, and fills in `reply` and `output`, which must be empty. A panic in the bot
    /// becomes an incident.
    #[inline]
    pub fn think(&mut self, view: &View, watch: &Watch, reply: &mut Reply, output: &mut Output) {
        self.round_is_over &= view.status.turn != 0;
        let outcome = catch_unwind(AssertUnwindSafe(|| self.call_bot(view, watch, reply, output)));
        if let Err(panic) = outcome {
            self.disable(&*panic, reply, output);
        }
        if self.round_is_over {
            *reply = Reply { commands: Some(view.commands), next: Next::Round, ..Reply::default() };
        }
        self.round_is_over = reply.next != Next::Turn;
        if reply.next == Next::Round && self.awaits_results(view) {
            reply.next = Next::Event;
        }
    }

    /// The turn's [`Tank`], for a caller that gives the orders itself in place of a bot.
    pub fn tank<'a>(
        &'a mut self,
        view: View<'a>,
        watch: &'a Watch,
        reply: &'a mut Reply,
        output: &'a mut Output,
    ) -> Tank<'a> {
        self.state.tank(view, watch, reply, output)
    }

    /// Whether the bot has yet to hear how the battle ends. As in classic, a robot that is out of
    /// the last round stays for that.
    fn awaits_results(&self, view: &View) -> bool {
        let has_ended = view.events.iter().any(|event| matches!(event, Event::BattleEnded { .. }));
        view.status.round + 1 == self.state.facts.rules.rounds && !view.status.halted && !has_ended
    }

    #[inline]
    fn call_bot(&mut self, view: &View, watch: &Watch, reply: &mut Reply, output: &mut Output) {
        let tank = &mut self.state.tank(*view, watch, reply, output);
        if view.status.turn == 0 {
            self.bot.get_or_insert_with(|| self.factory.make()).start_round(tank);
        }
        let Some(bot) = &mut self.bot else { return };
        if !self.round_is_over {
            bot.turn(tank);
            if watch.painting {
                paint(&**bot, tank);
            }
        }
        for event in view.events {
            if let Event::BattleEnded { rank, score } = event {
                bot.end_battle(tank, *rank, score);
            }
        }
    }

    #[cold]
    fn disable(&self, panic: &(dyn Any + Send), reply: &mut Reply, output: &mut Output) {
        let message = describe(panic);
        let (kind, next) = match self.bot {
            Some(_) => (IncidentKind::Exception, Next::Round),
            None => (IncidentKind::FailedToStart, Next::FailedToStart),
        };
        (reply.drained, reply.finished, reply.next) = (true, false, next);
        output.console += &format!("SYSTEM: {message}\n");
        output.incidents.push((kind, message));
    }
}

/// Lets the bot paint. A panic here only spoils the picture, or else watching a battle would change
/// it.
#[cold]
fn paint(bot: &dyn Bot, tank: &mut Tank) {
    let mut canvas = Canvas::default();
    if let Err(panic) = catch_unwind(AssertUnwindSafe(|| bot.paint(tank, &mut canvas))) {
        tank.log(format_args!("SYSTEM: paint {}", describe(&*panic)));
    }
    tank.output.painting = canvas.take();
}

fn describe(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
    format!("panicked: {}", text.unwrap_or("no message"))
}
