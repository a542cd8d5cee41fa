//! A robot that runs in a process of its own: a Java robot, or a bot's executable.

use tankard_engine::{Briefing, Output, Reply, View, Watch};
use tankard_jvm_host::{BotExecutable, BotProcess, Failure, JavaProcess};
use tankard_robot_jar::JavaRobot;

use crate::slot::RobotSlot;
use crate::{Arena, Error};

/// Such a robot in one battle. Its process may end and be replaced.
pub(crate) struct ExternalRobot {
    code: ExternalCode,
    briefing: Briefing,
    /// How often it has gone over its work budget in this battle.
    pub overruns: u32,
    /// Its process. There is none before the first round, or from a crash until the next round.
    pub process: Option<Process>,
}

/// What its processes run.
pub(crate) enum ExternalCode {
    /// A Java robot. Only its first process waits for a debugger.
    Java {
        robot: JavaRobot,
        debug_port: Option<u16>,
    },
    Executable(BotExecutable),
}

pub(crate) enum Process {
    Java(Box<JavaProcess>),
    Bot(BotProcess),
}

impl ExternalRobot {
    pub fn new(code: ExternalCode, briefing: Briefing) -> ExternalRobot {
        ExternalRobot { code, briefing, overruns: 0, process: None }
    }

    pub fn is_java(&self) -> bool {
        matches!(self.code, ExternalCode::Java { .. })
    }

    /// Gives it a process: a warm one from its slot if there is one, or else a new one.
    pub fn start_process(&mut self, arena: &Arena, slot: &mut RobotSlot) -> Result<(), Error> {
        let (options, folder, allowance) = (arena.options(), slot.folder.clone(), slot.allowance);
        self.process = Some(match &mut self.code {
            ExternalCode::Executable(bot) => {
                Process::Bot(BotProcess::start(options, bot, &self.briefing, folder, allowance)?)
            }
            ExternalCode::Java { robot, debug_port } => {
                let warm = if debug_port.is_none() { slot.take_process(robot) } else { None };
                let mut process = match warm {
                    Some(process) => process,
                    None => JavaProcess::start(
                        arena.java()?,
                        options,
                        robot,
                        folder,
                        debug_port.take(),
                    )?,
                };
                process.begin_battle(
                    options,
                    &self.briefing,
                    slot.quota_used,
                    allowance,
                    self.overruns,
                );
                Process::Java(Box::new(process))
            }
        });
        Ok(())
    }
}

impl Process {
    #[inline]
    pub fn wake(&mut self, view: &View, watch: &Watch) {
        match self {
            Process::Java(process) => process.wake(view, watch),
            Process::Bot(process) => process.wake(view, watch),
        }
    }

    #[inline]
    pub fn collect(
        &mut self,
        watch: &Watch,
        reply: &mut Reply,
        output: &mut Output,
    ) -> Result<(), Failure> {
        match self {
            Process::Java(process) => process.collect(watch, reply, output),
            Process::Bot(process) => process.collect(watch, reply, output),
        }
    }
}
