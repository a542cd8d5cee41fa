//! What stands between the engine and one robot, whatever that robot is written in.

use tankard_bot_api::{Driver, Tank};
use tankard_engine::{Briefing, IncidentKind, Next, Output, Reply, View, Watch};
use tankard_jvm_host::{Failure, JavaProcess, thread_cpu_nanos};
use tankard_robot_jar::JavaRobot;

use crate::external::{ExternalCode, ExternalRobot, Process};
use crate::lanes::{Lane, SharedProcesses};
use crate::slot::RobotSlot;
use crate::timing::CpuTally;
use crate::{Arena, Error, Implementation};

/// Shows one robot its turns and holds its answers, for one battle.
pub(crate) struct Controller {
    pub watch: Watch,
    pub reply: Reply,
    pub output: Output,
    /// Whether the robot thinks alongside the others. If not, it waits for its turn in classic's
    /// order.
    pub concurrent: bool,
    pub cpu: CpuTally,
    /// Whether its process has been killed from outside.
    pub was_killed: bool,
    /// Whether a viewer has sent it input.
    had_input: bool,
    /// Whether it has thought with painting off, and with painting on.
    thought_with_painting: [bool; 2],
    location: Location,
}

/// Where the robot's code runs.
enum Location {
    InProcess(Box<Driver>),
    External(Box<ExternalRobot>),
    /// In a process that it shares with its copies in other battles.
    Lane(Lane),
}

impl Controller {
    pub fn new(
        implementation: &Implementation,
        briefing: Briefing,
        slot: &RobotSlot,
        debug_port: Option<u16>,
    ) -> Controller {
        let external =
            |code, briefing| Location::External(Box::new(ExternalRobot::new(code, briefing)));
        let (location, concurrent) = match implementation {
            Implementation::Rust(factory) => {
                let driver = Driver::new(factory, briefing, slot.folder.path());
                (Location::InProcess(Box::new(driver)), false)
            }
            Implementation::Java(robot) => {
                let concurrent = !(slot.is_shared && robot.uses_data_files);
                let robot =
                    JavaRobot { name: briefing.names[briefing.index].clone(), ..robot.clone() };
                (external(ExternalCode::Java { robot, debug_port }, briefing), concurrent)
            }
            Implementation::Executable(bot) => {
                (external(ExternalCode::Executable(bot.clone()), briefing), !slot.is_shared)
            }
        };
        Controller::at(location, concurrent)
    }

    pub fn in_lane(lane: Lane) -> Controller {
        Controller::at(Location::Lane(lane), true)
    }

    pub fn lane(&self) -> Option<Lane> {
        let Location::Lane(lane) = self.location else { return None };
        Some(lane)
    }

    fn at(location: Location, concurrent: bool) -> Controller {
        let (watch, reply, output, cpu) = Default::default();
        Controller {
            watch,
            reply,
            output,
            concurrent,
            cpu,
            was_killed: false,
            had_input: false,
            thought_with_painting: [false; 2],
            location,
        }
    }

    /// Gives the robot a process if it needs one and has none.
    pub fn prepare_round(&mut self, arena: &Arena, slot: &mut RobotSlot) -> Result<(), Error> {
        match &mut self.location {
            Location::External(external) if external.process.is_none() => {
                external.start_process(arena, slot)
            }
            _ => Ok(()),
        }
    }

    /// Sets the robot thinking. A bot in this process has its answer by the time this returns.
    #[inline]
    pub fn wake(&mut self, view: &View, shared: &mut SharedProcesses) {
        self.reply.clear();
        self.output.clear();
        match &mut self.location {
            Location::InProcess(driver) => {
                let start = self.watch.cpu_time.then(thread_cpu_nanos);
                driver.think(view, &self.watch, &mut self.reply, &mut self.output);
                self.output.cpu_nanos = start.map(|start| thread_cpu_nanos() - start);
            }
            Location::External(external) => {
                external.process.iter_mut().for_each(|process| process.wake(view, &self.watch))
            }
            Location::Lane(lane) => shared.at(*lane).wake(lane.index, view, &self.watch),
        }
        self.had_input |= !self.watch.inputs.is_empty();
        self.thought_with_painting[usize::from(self.watch.painting)] = true;
        self.watch.inputs.clear();
    }

    /// Whether its play may depend on when a viewer did something. Painting runs a Java robot's
    /// code.
    pub fn was_steered(&self) -> bool {
        let is_java = matches!(&self.location, Location::External(external) if external.is_java());
        self.had_input || is_java && self.thought_with_painting == [true; 2]
    }

    /// Waits for the robot's answer, and answers for it if its process fails.
    #[inline]
    pub fn collect(&mut self, shared: &mut SharedProcesses) -> Result<(), Error> {
        if let Location::Lane(lane) = self.location {
            shared.at(lane).collect(lane.index, &mut self.reply, &mut self.output);
        }
        let Location::External(external) = &mut self.location else { return Ok(()) };
        let Some(process) = &mut external.process else { return Ok(()) };
        match process.collect(&self.watch, &mut self.reply, &mut self.output) {
            Ok(()) => Ok(()),
            Err(Failure::Ours(error)) => Err(error.into()),
            Err(Failure::Killed) => {
                self.was_killed = true;
                self.disable(IncidentKind::Crash, "its process was killed".to_owned());
                Ok(())
            }
            Err(Failure::Robot(kind, message)) => {
                self.disable(kind, message);
                Ok(())
            }
        }
    }

    /// Ends the robot's process, and disables it for the round.
    #[cold]
    pub fn disable(&mut self, kind: IncidentKind, message: String) {
        if let Location::External(external) = &mut self.location {
            external.process = None;
        }
        self.reply = Reply::disabled();
        self.output.clear();
        self.output.incidents.push((kind, message));
    }

    /// Has any later process of this battle start with the smaller budget that follows an overrun.
    pub fn note_overrun(&mut self) {
        if let Location::External(external) = &mut self.location {
            external.overruns += 1;
        }
    }

    /// The controls of a bot in this process, to add to the answer that it has just given.
    pub fn tank<'a>(&'a mut self, view: View<'a>) -> Option<Tank<'a>> {
        let Location::InProcess(driver) = &mut self.location else { return None };
        Some(driver.tank(view, &self.watch, &mut self.reply, &mut self.output))
    }

    pub fn debug_port(&self) -> Option<u16> {
        let Location::External(external) = &self.location else { return None };
        let Process::Java(process) = external.process.as_ref()? else { return None };
        process.debug_port()
    }

    pub fn is_done_with_round(&self) -> bool {
        matches!(self.reply.next, Next::Round | Next::FailedToStart)
    }

    /// The robot's process, if that can serve another battle.
    pub fn into_warm_process(self) -> Option<JavaProcess> {
        let Location::External(external) = self.location else { return None };
        let Process::Java(process) = external.process? else { return None };
        process.end_battle()
    }
}
