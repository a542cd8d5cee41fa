//! A data folder, and the processes that are confined to it.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use tankard_jvm_host::{DataFolder, JavaProcess, Usage};
use tankard_robot_jar::JavaRobot;
use walkdir::WalkDir;

use crate::saved_data::{Files, SavedData, read_files};
use crate::{Arena, Error, Member, Program};

/// As in classic, all copies and versions of one class in a battle share their data folder.
pub(crate) struct Kennel {
    pub class_name: String,
    pub idle: Vec<JavaProcess>,
    pub folder: Arc<DataFolder>,
    pub quota_used: u64,
    pub allowance: Usage,
    /// Whether it has several users in this battle.
    pub is_shared: bool,
    /// Whether a process crashed or was killed, which may have cut a file off.
    pub may_be_cut_off: bool,
    first_files: Files,
    saved: Option<SavedData>,
}

/// The kennels of one battle.
pub(crate) struct Kennels {
    all: Vec<Kennel>,
    /// For each robot, its kennel's place in `all`.
    places: Vec<usize>,
}

impl Kennels {
    pub fn stocked(
        arena: &Arena,
        members: &[&Member],
        saved_in: Option<&Path>,
    ) -> Result<Kennels, Error> {
        let class_names: BTreeSet<&str> =
            members.iter().map(|it| &it.info.class_name[..]).collect();
        let stocked = |&class_name: &&str| {
            let users = members.iter().filter(|it| it.info.class_name == class_name);
            let mut kennel = arena.take_kennel(class_name)?;
            kennel.stock(&users.copied().collect::<Vec<_>>(), saved_in).map(|()| kennel)
        };
        let all: Vec<Kennel> = class_names.iter().map(stocked).collect::<Result<_, _>>()?;
        let place =
            |member: &&Member| all.partition_point(|it| it.class_name < member.info.class_name);
        Ok(Kennels { places: members.iter().map(place).collect(), all })
    }

    pub fn of(&mut self, robot: usize) -> &mut Kennel {
        &mut self.all[self.places[robot]]
    }

    /// Each kennel, after the first robot that uses it, in the order of those robots.
    pub fn with_first_users(self) -> Vec<(usize, Kennel)> {
        let user = |place| self.places.iter().position(|&it| it == place);
        let users = (0..).map_while(user);
        let mut kennels: Vec<_> = users.zip(self.all).collect();
        kennels.sort_by_key(|&(user, _)| user);
        kennels
    }
}

impl Kennel {
    pub fn new(class_name: &str) -> Result<Kennel, Error> {
        Ok(Kennel {
            class_name: class_name.to_owned(),
            idle: Vec::new(),
            folder: Arc::new(DataFolder::new(class_name)?),
            quota_used: 0,
            allowance: Usage::default(),
            is_shared: false,
            may_be_cut_off: false,
            first_files: Files::new(),
            saved: None,
        })
    }

    /// Fills the folder for a battle. As in classic, a jar's own files replace saved ones, and a class
    /// folder's do not.
    fn stock(&mut self, users: &[&Member], saved_in: Option<&Path>) -> Result<(), Error> {
        self.saved = saved_in.map(|root| SavedData::open(root, &self.class_name)).transpose()?;
        let robots = users.iter().filter_map(|member| match &member.program {
            Program::Java(robot) => Some(robot),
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
        self.restock()?;
        self.quota_used = self.folder.quota_used()?;
        self.allowance = self.folder.allowance(users.len())?;
        self.may_be_cut_off = false;
        self.is_shared = users.len() > 1;
        Ok(())
    }

    /// Puts the folder back as it was when the battle began.
    pub fn restock(&self) -> Result<(), Error> {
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
    pub fn put_away(&mut self, files: &Files) -> Result<bool, Error> {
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

    pub fn memory(&self) -> u64 {
        self.idle.iter().map(JavaProcess::private_memory).sum()
    }
}
