//! One robot's place in a battle, whatever it is written in.

use tankard_bot_api::{Driver, Tank};
use tankard_engine::{Briefing, IncidentKind, Next, Output, Reply, View, Watch};
use tankard_jvm_host::{BotExecutable, BotProcess, Failure, JavaProcess, thread_cpu_nanos};
use tankard_robot_jar::JavaRobot;

use crate::kennel::Kennel;
use crate::{Arena, CpuTime, Error, Program};

pub(crate) struct Seat {
    pub watch: Watch,
    pub reply: Reply,
    pub output: Output,
    /// Its place among the battle's kennels.
    pub kennel: usize,
    /// Whether it thinks alongside the others. If not, it waits for its turn in classic's order.
    pub concurrent: bool,
    pub cpu: CpuTally,
    player: Player,
}

enum Player {
    Rust(Box<Driver>),
    Java(Box<Hosted>),
    Executable(Box<Executable>),
}

struct Hosted {
    robot: JavaRobot,
    briefing: Briefing,
    debug_port: Option<u16>,
    /// None before the first round, and after a crash until the next.
    process: Option<JavaProcess>,
}

struct Executable {
    bot: BotExecutable,
    briefing: Briefing,
    process: Option<BotProcess>,
}

#[derive(Default)]
pub(crate) struct CpuTally {
    nanos: u64,
    worst_nanos: u64,
    turns: u64,
    last_turn: u32,
    pub skipped_turns: u64,
}

impl Seat {
    pub fn new(
        program: &Program,
        briefing: Briefing,
        kennel: (usize, &Kennel),
        has_company: bool,
        debug_port: Option<u16>,
    ) -> Seat {
        let (player, concurrent) = match program {
            Program::Rust(factory) => (
                Player::Rust(Box::new(Driver::new(factory, briefing, kennel.1.folder.path()))),
                false,
            ),
            Program::Java(robot) => {
                let hosted = Hosted {
                    robot: JavaRobot {
                        name: briefing.names[briefing.index].clone(),
                        ..robot.clone()
                    },
                    briefing,
                    debug_port,
                    process: None,
                };
                (Player::Java(Box::new(hosted)), !(has_company && robot.uses_data_files))
            }
            Program::Executable(bot) => {
                let executable = Executable { bot: bot.clone(), briefing, process: None };
                (Player::Executable(Box::new(executable)), !has_company)
            }
        };
        let (watch, reply, output, cpu) = Default::default();
        Seat { watch, reply, output, kennel: kennel.0, concurrent, cpu, player }
    }

    /// Gives it a process if it needs one and has none.
    pub fn prepare_round(&mut self, arena: &Arena, kennel: &mut Kennel) -> Result<(), Error> {
        if let Player::Executable(it) = &mut self.player
            && it.process.is_none()
        {
            let (folder, allowance) = (kennel.folder.clone(), kennel.allowance);
            it.process =
                Some(BotProcess::start(arena.options(), &it.bot, &it.briefing, folder, allowance)?);
        }
        let Player::Java(hosted) = &mut self.player else { return Ok(()) };
        if hosted.process.is_none() {
            let warm =
                if hosted.debug_port.is_none() { kennel.take_process(&hosted.robot) } else { None };
            let mut process = match warm {
                Some(process) => process,
                None => JavaProcess::start(
                    arena.java()?,
                    arena.options(),
                    &hosted.robot,
                    kennel.folder.clone(),
                    hosted.debug_port.take(),
                )?,
            };
            process.begin_battle(&hosted.briefing, kennel.quota_used, kennel.allowance);
            hosted.process = Some(process);
        }
        Ok(())
    }

    /// Sets it thinking. A bot in this process has its answer by the time this returns.
    #[inline]
    pub fn wake(&mut self, view: &View) {
        self.reply.clear();
        self.output.clear();
        match &mut self.player {
            Player::Rust(driver) => {
                let start = self.watch.cpu_time.then(thread_cpu_nanos);
                driver.think(view, &self.watch, &mut self.reply, &mut self.output);
                self.output.cpu_nanos = start.map(|start| thread_cpu_nanos() - start);
            }
            Player::Java(hosted) => {
                hosted.process.iter_mut().for_each(|process| process.wake(view, &self.watch))
            }
            Player::Executable(it) => {
                it.process.iter_mut().for_each(|process| process.wake(view, &self.watch))
            }
        }
        self.watch.inputs.clear();
    }

    /// Waits for its answer, and answers for it if its process fails.
    #[inline]
    pub fn collect(&mut self) -> Result<(), Error> {
        let Seat { watch, reply, output, .. } = self;
        let answer = match &mut self.player {
            Player::Rust(_) => return Ok(()),
            Player::Java(it) => it.process.as_mut().map(|it| it.collect(watch, reply, output)),
            Player::Executable(it) => {
                it.process.as_mut().map(|it| it.collect(watch, reply, output))
            }
        };
        match answer.unwrap_or(Ok(())) {
            Ok(()) => Ok(()),
            Err(Failure::Ours(error)) => Err(error.into()),
            Err(Failure::Robot(kind, message)) => {
                self.expel(kind, message);
                Ok(())
            }
        }
    }

    /// Ends its process, and disables it for the round.
    #[cold]
    pub fn expel(&mut self, kind: IncidentKind, message: String) {
        match &mut self.player {
            Player::Rust(_) => {}
            Player::Java(hosted) => hosted.process = None,
            Player::Executable(executable) => executable.process = None,
        }
        self.reply = Reply::disabled();
        self.output.clear();
        self.output.incidents.push((kind, message));
    }

    /// The controls of a bot in this process, to add to the answer that it has just given.
    pub fn tank<'a>(&'a mut self, view: View<'a>) -> Option<Tank<'a>> {
        let Player::Rust(driver) = &mut self.player else { return None };
        Some(driver.tank(view, &self.watch, &mut self.reply, &mut self.output))
    }

    pub fn debug_port(&self) -> Option<u16> {
        match &self.player {
            Player::Java(hosted) => hosted.process.as_ref()?.debug_port(),
            _ => None,
        }
    }

    pub fn is_done_with_round(&self) -> bool {
        matches!(self.reply.next, Next::Round | Next::FailedToStart)
    }

    /// Returns its process, if that can serve another battle.
    pub fn leave(self) -> Option<JavaProcess> {
        match self.player {
            Player::Java(hosted) => hosted.process?.end_battle(),
            Player::Rust(_) | Player::Executable(_) => None,
        }
    }
}

impl CpuTally {
    /// Turns that the robot slept through count, at no cost.
    pub fn add(&mut self, turn: u32, nanos: u64) {
        if turn > 1 {
            self.nanos = self.nanos.saturating_add(nanos);
            self.worst_nanos = self.worst_nanos.max(nanos);
            self.turns += u64::from(turn.saturating_sub(self.last_turn.max(1)));
        }
        self.last_turn = turn;
    }

    pub fn report(&self, robot: &str) -> CpuTime {
        CpuTime {
            robot: robot.to_owned(),
            mean_micros: self.nanos as f64 / self.turns.max(1) as f64 / 1e3,
            worst_micros: self.worst_nanos as f64 / 1e3,
            skipped_turns: self.skipped_turns,
        }
    }
}
