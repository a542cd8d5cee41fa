//! One robot's place in a battle, whatever it is written in.

use tankard_bot_api::{Driver, Tank};
use tankard_engine::{Briefing, IncidentKind, Next, Output, Reply, View, Watch};
use tankard_jvm_host::{Failure, JavaProcess, thread_cpu_nanos};
use tankard_robot_jar::JavaRobot;

use crate::hosted::{Guest, Hosted, Process};
use crate::kennel::Kennel;
use crate::timing::CpuTally;
use crate::{Arena, Error, Program};

pub(crate) struct Seat {
    pub watch: Watch,
    pub reply: Reply,
    pub output: Output,
    /// Whether it thinks alongside the others. If not, it waits for its turn in classic's order.
    pub concurrent: bool,
    pub cpu: CpuTally,
    /// Whether its process has been killed from outside.
    pub was_killed: bool,
    /// Whether a viewer has sent it input.
    had_input: bool,
    /// Whether it has thought with painting off, and with painting on.
    thought_with_painting: [bool; 2],
    player: Player,
}

enum Player {
    InProcess(Box<Driver>),
    Hosted(Box<Hosted>),
}

impl Seat {
    pub fn new(
        program: &Program,
        briefing: Briefing,
        kennel: &Kennel,
        debug_port: Option<u16>,
    ) -> Seat {
        let hosted = |guest, briefing| Player::Hosted(Box::new(Hosted::new(guest, briefing)));
        let (player, concurrent) = match program {
            Program::Rust(factory) => {
                let driver = Driver::new(factory, briefing, kennel.folder.path());
                (Player::InProcess(Box::new(driver)), false)
            }
            Program::Java(robot) => {
                let concurrent = !(kennel.is_shared && robot.uses_data_files);
                let robot =
                    JavaRobot { name: briefing.names[briefing.index].clone(), ..robot.clone() };
                (hosted(Guest::Java { robot, debug_port }, briefing), concurrent)
            }
            Program::Executable(bot) => {
                (hosted(Guest::Executable(bot.clone()), briefing), !kennel.is_shared)
            }
        };
        let (watch, reply, output, cpu) = Default::default();
        Seat {
            watch,
            reply,
            output,
            concurrent,
            cpu,
            was_killed: false,
            had_input: false,
            thought_with_painting: [false; 2],
            player,
        }
    }

    /// Gives it a process if it needs one and has none.
    pub fn prepare_round(&mut self, arena: &Arena, kennel: &mut Kennel) -> Result<(), Error> {
        match &mut self.player {
            Player::Hosted(hosted) if hosted.process.is_none() => {
                hosted.start_process(arena, kennel)
            }
            _ => Ok(()),
        }
    }

    /// Sets it thinking. A bot in this process has its answer by the time this returns.
    #[inline]
    pub fn wake(&mut self, view: &View) {
        self.reply.clear();
        self.output.clear();
        match &mut self.player {
            Player::InProcess(driver) => {
                let start = self.watch.cpu_time.then(thread_cpu_nanos);
                driver.think(view, &self.watch, &mut self.reply, &mut self.output);
                self.output.cpu_nanos = start.map(|start| thread_cpu_nanos() - start);
            }
            Player::Hosted(hosted) => {
                hosted.process.iter_mut().for_each(|process| process.wake(view, &self.watch))
            }
        }
        self.had_input |= !self.watch.inputs.is_empty();
        self.thought_with_painting[usize::from(self.watch.painting)] = true;
        self.watch.inputs.clear();
    }

    /// Whether its play may depend on when a viewer did something. Painting runs a Java robot's code.
    pub fn was_steered(&self) -> bool {
        let is_java = matches!(&self.player, Player::Hosted(hosted) if hosted.is_java());
        self.had_input || is_java && self.thought_with_painting == [true; 2]
    }

    /// Waits for its answer, and answers for it if its process fails.
    #[inline]
    pub fn collect(&mut self) -> Result<(), Error> {
        let Player::Hosted(hosted) = &mut self.player else { return Ok(()) };
        let Some(process) = &mut hosted.process else { return Ok(()) };
        match process.collect(&self.watch, &mut self.reply, &mut self.output) {
            Ok(()) => Ok(()),
            Err(Failure::Ours(error)) => Err(error.into()),
            Err(Failure::Killed) => {
                self.was_killed = true;
                self.expel(IncidentKind::Crash, "its process was killed".to_owned());
                Ok(())
            }
            Err(Failure::Robot(kind, message)) => {
                self.expel(kind, message);
                Ok(())
            }
        }
    }

    /// Ends its process, and disables it for the round.
    #[cold]
    pub fn expel(&mut self, kind: IncidentKind, message: String) {
        if let Player::Hosted(hosted) = &mut self.player {
            hosted.process = None;
        }
        self.reply = Reply::disabled();
        self.output.clear();
        self.output.incidents.push((kind, message));
    }

    /// Has any later process of this battle start with the smaller budget that follows an overrun.
    pub fn note_overrun(&mut self) {
        if let Player::Hosted(hosted) = &mut self.player {
            hosted.overruns += 1;
        }
    }

    /// The controls of a bot in this process, to add to the answer that it has just given.
    pub fn tank<'a>(&'a mut self, view: View<'a>) -> Option<Tank<'a>> {
        let Player::InProcess(driver) = &mut self.player else { return None };
        Some(driver.tank(view, &self.watch, &mut self.reply, &mut self.output))
    }

    pub fn debug_port(&self) -> Option<u16> {
        let Player::Hosted(hosted) = &self.player else { return None };
        let Process::Java(process) = hosted.process.as_ref()? else { return None };
        process.debug_port()
    }

    pub fn is_done_with_round(&self) -> bool {
        matches!(self.reply.next, Next::Round | Next::FailedToStart)
    }

    /// Returns its process, if that can serve another battle.
    pub fn leave(self) -> Option<JavaProcess> {
        let Player::Hosted(hosted) = self.player else { return None };
        let Process::Java(process) = hosted.process? else { return None };
        process.end_battle()
    }
}
