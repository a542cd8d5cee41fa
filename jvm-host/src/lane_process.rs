//! A Java robot's process that plays several battles at once, from the engine's side.

use std::fs::File;
use std::io::BufReader;
use std::ops::Range;
use std::sync::Arc;

use tankard_engine::{Briefing, Output, Reply, View, Watch};
use tankard_robot_jar::JavaRobot;

use crate::hotspot::FIRST_RELEASE_WITH_LANES;
use crate::java_process::start_jvm;
use crate::jvm::Task;
use crate::mailbox::CHANNEL_BYTES;
use crate::process::RobotProcess;
use crate::{DataFolder, Error, HostOptions, Java, Usage, cache, codec, os};

/// How many battles are enough for one process. More gain nothing that can be measured.
const MAX_LANES: usize = 32;

/// A JVM that plays one robot in several battles, each in a lane. One message carries a turn of
/// them all, so they share the cost of switching processes. Dropping it ends the process.
///
/// Whatever goes wrong in it says nothing of any one battle, so it only [fails](Self::has_failed)
/// as a whole, and its battles must then be played again without it.
pub struct LaneProcess {
    process: RobotProcess,
    robot: JavaRobot,
    lanes: Vec<Lane>,
    /// The next message to the robot, as far as it has been written.
    message: Vec<u8>,
    /// The lanes that have a part in that message, or in the one that is being answered.
    woken: Vec<usize>,
    heap_is_tight: bool,
    has_failed: bool,
}

/// One battle's place in a process.
#[derive(Default)]
struct Lane {
    is_open: bool,
    /// The battle's setup, until it has been sent with the first view.
    setup: Vec<u8>,
    /// Its part of the last answer.
    answer: Range<usize>,
}

impl LaneProcess {
    /// Whether a Java is new enough for lanes.
    pub fn runs_on(java: &Java) -> bool {
        java.release >= FIRST_RELEASE_WITH_LANES
    }

    /// What this robot uses that keeps it out of lanes, such as `files`.
    pub fn obstacle(options: &HostOptions, robot: &JavaRobot) -> Result<Option<String>, Error> {
        let jar = cache::robot_jar(&robot.code, &options.libraries)?;
        let read =
            File::open(&jar).and_then(|it| tankard_rewriter::lane_obstacle(BufReader::new(it)));
        read.map_err(Error::file(jar, os::REMEDIES.other_cache))
    }

    /// Starts a process, and returns while its JVM is still starting.
    pub fn start(
        java: &Java,
        options: &HostOptions,
        robot: &JavaRobot,
        folder: Arc<DataFolder>,
    ) -> Result<LaneProcess, Error> {
        Ok(LaneProcess {
            process: start_jvm(java, options, robot, folder, Task::PlayInLanes, None)?,
            robot: robot.clone(),
            lanes: Vec::new(),
            message: Vec::new(),
            woken: Vec::new(),
            heap_is_tight: false,
            has_failed: false,
        })
    }

    /// Whether the process has this robot's code.
    pub fn plays(&self, robot: &JavaRobot) -> bool {
        self.robot.class_name == robot.class_name && self.robot.code.hash() == robot.code.hash()
    }

    /// Whether the process has not ended.
    pub fn is_alive(&self) -> bool {
        self.process.is_alive()
    }

    /// How many battles it is playing.
    pub fn open_lanes(&self) -> usize {
        self.lanes.iter().filter(|lane| lane.is_open).count()
    }

    /// Whether another battle would be too many for the process, or for its heap.
    pub fn is_full(&self) -> bool {
        self.heap_is_tight || self.open_lanes() >= MAX_LANES
    }

    /// Readies a lane for a battle, and gives its index. Its first view must be the battle's start.
    pub fn open_lane(&mut self, options: &HostOptions, briefing: &Briefing) -> usize {
        let index = self.lanes.iter().position(|lane| !lane.is_open).unwrap_or(self.lanes.len());
        self.lanes.resize_with(self.lanes.len().max(index + 1), Lane::default);
        let mut setup = Vec::new();
        codec::put_briefing(&mut setup, options, briefing, &self.robot, 0, 0);
        self.lanes[index] = Lane { is_open: true, setup, answer: 0..0 };
        // A robot in lanes uses no files.
        self.process.supervise(Some(Usage::default()));
        index
    }

    /// Frees a lane for another battle, whether or not its own is over. Call it between messages.
    pub fn close_lane(&mut self, lane: usize) {
        self.lanes[lane].is_open = false;
        if self.open_lanes() == 0 {
            self.process.supervise(None);
        }
    }

    /// Adds a lane's view of a turn to the next message.
    #[inline]
    pub fn wake(&mut self, lane: usize, view: &View, watch: &Watch) {
        let setup = std::mem::take(&mut self.lanes[lane].setup);
        codec::put_lane(&mut self.message, lane, |message| {
            message.extend_from_slice(&setup);
            codec::put_view(message, view, watch);
        });
        self.woken.push(lane);
    }

    /// Sends the views that have been added, without waiting for the answer.
    pub fn send(&mut self) {
        self.has_failed |= self.message.len() > CHANNEL_BYTES;
        if !self.woken.is_empty() && !self.has_failed {
            self.process.post(&self.message, false);
        }
        self.message.clear();
    }

    /// Waits for the answer to those views.
    pub fn receive(&mut self) {
        if !self.woken.is_empty() && !self.has_failed {
            self.has_failed = self.split_answer().is_none();
        }
        self.woken.clear();
    }

    fn split_answer(&mut self) -> Option<()> {
        let (answer, mut start) = (self.process.receive().ok()?, 0);
        for &lane in &self.woken {
            let (record, payload) = codec::find_lane(answer, start, lane)?;
            (start, self.heap_is_tight) = (payload.end, record.heap_is_tight != 0);
            self.lanes[lane].answer = payload;
        }
        Some(())
    }

    /// Fills an empty reply and output with a lane's part of the last answer. They mean nothing if
    /// the process has then failed.
    #[inline]
    pub fn collect(&mut self, lane: usize, reply: &mut Reply, output: &mut Output) {
        let answer = self.process.answer().get(self.lanes[lane].answer.clone()).unwrap_or_default();
        let is_sound =
            codec::read_answer(answer, reply, output).is_ok_and(|is_reusable| is_reusable);
        // After either of these, the JVM may hold classes that are half initialised.
        let is_clean = !output.tied_to_java && output.incidents.iter().all(|it| it.0.repeats());
        self.has_failed |= !(is_sound && is_clean);
    }

    /// Marks the process as failed, for a fault that the caller has found.
    pub fn fail(&mut self) {
        self.has_failed = true;
    }

    /// Whether anything has happened that may have spoiled its battles.
    #[inline]
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The bytes of memory that the process shares with no other.
    pub fn private_memory(&self) -> u64 {
        self.process.private_memory()
    }
}
