//! A robot that runs in a process of its own.

use tankard_engine::{Briefing, Output, Reply, View, Watch};
use tankard_jvm_host::{BotExecutable, BotProcess, Failure, JavaProcess};
use tankard_robot_jar::JavaRobot;

use crate::kennel::Kennel;
use crate::{Arena, Error};

pub(crate) struct Hosted {
    guest: Guest,
    briefing: Briefing,
    /// How often it has gone over its work budget in this battle.
    pub overruns: u32,
    /// None before the first round, and after a crash until the next.
    pub process: Option<Process>,
}

pub(crate) enum Guest {
    /// Only its first process waits for a debugger.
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

impl Hosted {
    pub fn new(guest: Guest, briefing: Briefing) -> Hosted {
        Hosted { guest, briefing, overruns: 0, process: None }
    }

    pub fn is_java(&self) -> bool {
        matches!(self.guest, Guest::Java { .. })
    }

    pub fn start_process(&mut self, arena: &Arena, kennel: &mut Kennel) -> Result<(), Error> {
        let (options, folder, allowance) =
            (arena.options(), kennel.folder.clone(), kennel.allowance);
        self.process = Some(match &mut self.guest {
            Guest::Executable(bot) => {
                Process::Bot(BotProcess::start(options, bot, &self.briefing, folder, allowance)?)
            }
            Guest::Java { robot, debug_port } => {
                let warm = if debug_port.is_none() { kennel.take_process(robot) } else { None };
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
                    kennel.quota_used,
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
