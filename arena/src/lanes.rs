//! The processes that several battles in progress share, and each robot's lane in one.

use tankard_engine::Briefing;
use tankard_jvm_host::LaneProcess;
use tankard_robot_jar::JavaRobot;

use crate::slot::RobotSlot;
use crate::{Arena, Error};

/// Where a robot plays: a process among the [`SharedProcesses`], and a lane in it.
#[derive(Clone, Copy)]
pub(crate) struct Lane {
    pub process: usize,
    pub index: usize,
}

/// What tells robots that may share a process from those that may not.
pub(crate) type CodeKey = (String, [u8; 32]);

pub(crate) fn key_of(robot: &JavaRobot) -> CodeKey {
    (robot.class_name.clone(), robot.code.hash())
}

/// The processes that have a lane open. A place stays the same while its process has one.
#[derive(Default)]
pub(crate) struct SharedProcesses(Vec<Option<Shared>>);

struct Shared {
    process: LaneProcess,
    key: CodeKey,
    /// The slot that the process goes back to when it has no battle left.
    slot: RobotSlot,
}

impl SharedProcesses {
    #[inline]
    pub fn at(&mut self, lane: Lane) -> &mut LaneProcess {
        &mut self.0[lane.process].as_mut().expect("a process stays while it has a lane").process
    }

    pub fn count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// The bytes of memory that the processes hold.
    pub fn private_memory(&self) -> u64 {
        self.0.iter().flatten().map(|shared| shared.process.private_memory()).sum()
    }

    /// The processes that play this robot.
    pub fn of(&self, robot: &JavaRobot) -> impl Iterator<Item = &LaneProcess> {
        self.0.iter().flatten().map(|shared| &shared.process).filter(|it| it.plays(robot))
    }

    /// Opens a lane for a robot. Copies in one battle get different processes, so `taken` holds the
    /// lanes that the battle has so far.
    pub fn open(
        &mut self,
        arena: &Arena,
        robot: &JavaRobot,
        briefing: &Briefing,
        taken: &[Lane],
    ) -> Result<Lane, Error> {
        let fits = |&place: &usize| {
            self.0[place]
                .as_ref()
                .is_some_and(|it| it.process.plays(robot) && !it.process.is_full())
                && taken.iter().all(|lane| lane.process != place)
        };
        let process = match (0..self.0.len()).find(fits) {
            Some(place) => place,
            None => {
                let name = briefing.names[briefing.index].clone();
                self.add(arena, &JavaRobot { name, ..robot.clone() })?
            }
        };
        let index = self.at(Lane { process, index: 0 }).open_lane(arena.options(), briefing);
        Ok(Lane { process, index })
    }

    /// Takes a warm process from the arena, or else starts one, and gives its place.
    fn add(&mut self, arena: &Arena, robot: &JavaRobot) -> Result<usize, Error> {
        let mut slot = arena.take_slot(&robot.class_name, |slot| slot.has_lanes_for(robot))?;
        slot.empty_folder()?;
        let process = match slot.take_lane_process(robot) {
            Some(process) => process,
            None => LaneProcess::start(arena.java()?, arena.options(), robot, slot.folder.clone())?,
        };
        let place = self.0.iter().position(Option::is_none).unwrap_or(self.0.len());
        self.0.resize_with(self.0.len().max(place + 1), || None);
        self.0[place] = Some(Shared { process, key: key_of(robot), slot });
        Ok(place)
    }

    /// Closes a lane. A process that is left with none goes back to the arena, unless it has
    /// failed.
    pub fn close(&mut self, arena: &Arena, lane: Lane) {
        self.at(lane).close_lane(lane.index);
        if let Some(Shared { process, mut slot, key }) =
            self.0[lane.process].take_if(|shared| shared.process.open_lanes() == 0)
        {
            if process.has_failed() {
                arena.keep_out_of_lanes(key);
            } else {
                slot.idle_with_lanes.push(process);
                arena.return_slot(slot);
            }
        }
    }

    /// Has every process answer the views that it has been given. Returns false if any has failed.
    pub fn exchange(&mut self) -> bool {
        self.0.iter_mut().flatten().for_each(|shared| shared.process.send());
        self.0.iter_mut().flatten().for_each(|shared| shared.process.receive());
        self.0.iter().flatten().all(|shared| !shared.process.has_failed())
    }
}
