//! What a robot keeps between battles: a data folder, and the processes that are confined to it.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use tankard_jvm_host::{DataFolder, JavaProcess, LaneProcess, Usage};
use tankard_robot_jar::JavaRobot;
use walkdir::WalkDir;

use crate::saved_data::{Files, SavedData, read_files};
use crate::{Arena, Error, Implementation, Robot};

/// One class's data folder and warm processes. As in classic, all copies and versions of a class in
/// a battle share their data folder.
pub(crate) struct RobotSlot {
    pub class_name: String,
    pub idle: Vec<JavaProcess>,
    pub idle_with_lanes: Vec<LaneProcess>,
    pub folder: Arc<DataFolder>,
    /// The bytes that count against the quota as the battle begins.
    pub quota_used: u64,
    /// The most that the folder may hold in this battle.
    pub allowance: Usage,
    /// Whether it has several users in this battle.
    pub is_shared: bool,
    /// Whether a process crashed or was killed, which may have cut a file off.
    pub may_be_cut_off: bool,
    /// The files as the battle began.
    first_files: Files,
    saved: Option<SavedData>,
}

/// The slots of one battle.
pub(crate) struct RobotSlots {
    all: Vec<RobotSlot>,
    /// For each robot, its slot's place in `all`. A robot in a lane has none.
    places: Vec<Option<usize>>,
}

impl RobotSlots {
    /// Takes a slot for each class among these robots, and fills its folder for a battle.
    pub fn filled(
        arena: &Arena,
        users: &[Option<&Robot>],
        saved_in: Option<&Path>,
    ) -> Result<RobotSlots, Error> {
        let robots: Vec<&Robot> = users.iter().flatten().copied().collect();
        let class_names: BTreeSet<&str> = robots.iter().map(|it| &it.info.class_name[..]).collect();
        let filled = |&class_name: &&str| {
            let users = robots.iter().filter(|it| it.info.class_name == class_name);
            let mut slot = arena.take_slot(class_name, |slot| !slot.idle.is_empty())?;
            slot.fill(&users.copied().collect::<Vec<_>>(), saved_in).map(|()| slot)
        };
        let all: Vec<RobotSlot> = class_names.iter().map(filled).collect::<Result<_, _>>()?;
        let place = |robot: &Robot| all.partition_point(|it| it.class_name < robot.info.class_name);
        Ok(RobotSlots { places: users.iter().map(|user| user.map(place)).collect(), all })
    }

    /// The slot of the robot at this place in the battle.
    pub fn of(&mut self, robot: usize) -> Option<&mut RobotSlot> {
        Some(&mut self.all[self.places[robot]?])
    }

    /// Each slot, after the first robot that uses it, in the order of those robots.
    pub fn with_first_users(self) -> Vec<(usize, RobotSlot)> {
        let user = |place| self.places.iter().position(|&it| it == Some(place));
        let users = (0..).map_while(user);
        let mut slots: Vec<_> = users.zip(self.all).collect();
        slots.sort_by_key(|&(user, _)| user);
        slots
    }
}

impl RobotSlot {
    pub fn new(class_name: &str) -> Result<RobotSlot, Error> {
        Ok(RobotSlot {
            class_name: class_name.to_owned(),
            idle: Vec::new(),
            idle_with_lanes: Vec::new(),
            folder: Arc::new(DataFolder::new(class_name)?),
            quota_used: 0,
            allowance: Usage::default(),
            is_shared: false,
            may_be_cut_off: false,
            first_files: Files::new(),
            saved: None,
        })
    }

    /// Fills the folder for a battle. As in classic, a jar's own files replace saved ones, and a
    /// class folder's do not.
    fn fill(&mut self, users: &[&Robot], saved_in: Option<&Path>) -> Result<(), Error> {
        self.saved = saved_in.map(|root| SavedData::open(root, &self.class_name)).transpose()?;
        let robots = users.iter().filter_map(|robot| match &robot.implementation {
            Implementation::Java(robot) => Some(robot),
            _ => None,
        });
        let files_of = |is_folder: bool| {
            let robots = robots.clone().filter(move |robot| robot.is_in_folder == is_folder);
            robots
                .flat_map(JavaRobot::data_files)
                .map(|(name, bytes)| (name.into(), bytes.to_vec()))
        };
        let saved = self.saved.as_ref().map(SavedData::load).transpose()?.unwrap_or_default();
        self.first_files = files_of(true).chain(saved).chain(files_of(false)).collect();
        self.reset_folder()?;
        self.quota_used = self.folder.quota_used()?;
        self.allowance = self.folder.allowance(users.len())?;
        self.may_be_cut_off = false;
        self.is_shared = users.len() > 1;
        Ok(())
    }

    /// Puts the folder back as it was when the battle began.
    pub fn reset_folder(&self) -> Result<(), Error> {
        Ok(self
            .folder
            .fill(self.first_files.iter().map(|(name, bytes)| (name.as_path(), &bytes[..])))?)
    }

    pub fn is_overfull(&self) -> Result<bool, Error> {
        Ok(self.folder.exceeds(self.allowance)?)
    }

    /// The files as the battle has left them. It fails if the disk may have refused any of them.
    pub fn last_files(&self) -> Result<Files, Error> {
        self.folder.check_room()?;
        let path = self.folder.path();
        let files =
            read_files(WalkDir::new(&path), &path).map_err(|cause| self.folder.failed(cause))?;
        if files != self.first_files {
            self.folder.check_writable()?;
        }
        Ok(files)
    }

    /// Saves the files if it may, and says whether any writing was lost.
    pub fn save_data(&mut self, files: &Files) -> Result<bool, Error> {
        match self.saved.take().filter(|_| !self.may_be_cut_off) {
            Some(saved) => saved.save(&self.first_files, files).map(|()| false),
            None => Ok(files.iter().any(|(name, bytes)| {
                !bytes.is_empty() && self.first_files.get(name) != Some(bytes)
            })),
        }
    }

    pub fn take_process(&mut self, robot: &JavaRobot) -> Option<JavaProcess> {
        let at = self.idle.iter().rposition(|process| process.plays(robot))?;
        Some(self.idle.remove(at))
    }

    pub fn has_lanes_for(&self, robot: &JavaRobot) -> bool {
        self.idle_with_lanes.iter().any(|process| process.plays(robot))
    }

    pub fn take_lane_process(&mut self, robot: &JavaRobot) -> Option<LaneProcess> {
        self.idle_with_lanes.retain(LaneProcess::is_alive);
        let at = self.idle_with_lanes.iter().rposition(|process| process.plays(robot))?;
        Some(self.idle_with_lanes.remove(at))
    }

    /// Removes what the last battle left in the folder.
    pub fn empty_folder(&self) -> Result<(), Error> {
        Ok(self.folder.fill([])?)
    }

    /// The bytes of memory that its idle processes hold.
    pub fn memory(&self) -> u64 {
        let with_lanes = self.idle_with_lanes.iter().map(LaneProcess::private_memory);
        self.idle.iter().map(JavaProcess::private_memory).chain(with_lanes).sum()
    }
}
