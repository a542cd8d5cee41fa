//! A data folder, and the processes that are confined to it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use tankard_jvm_host::{DataFolder, JavaProcess, Usage};
use tankard_robot_jar::JavaRobot;

use crate::saved_data::{self, Files};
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
    first_files: Files,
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
        let (mut all, mut places) = (Vec::<Kennel>::new(), Vec::new());
        for member in members {
            let class_name = &member.profile.class_name;
            let place = all.iter().position(|kennel| kennel.class_name == *class_name);
            places.push(place.unwrap_or(all.len()));
            if place.is_none() {
                let users = members.iter().filter(|other| other.profile.class_name == *class_name);
                let mut kennel = arena.take_kennel(class_name)?;
                kennel.stock(&users.copied().collect::<Vec<_>>(), saved_in)?;
                all.push(kennel);
            }
        }
        Ok(Kennels { all, places })
    }

    pub fn of(&mut self, robot: usize) -> &mut Kennel {
        &mut self.all[self.places[robot]]
    }

    /// Each kennel, after the first robot that uses it.
    pub fn with_first_users(self) -> impl Iterator<Item = (usize, Kennel)> {
        self.all.into_iter().enumerate().map(move |(place, kennel)| {
            let user = self.places.iter().position(|&it| it == place);
            (user.expect("each kennel was made for a robot"), kennel)
        })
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
            first_files: BTreeMap::new(),
        })
    }

    /// Fills the folder for a battle. As in classic, a jar's own files win over saved ones.
    fn stock(&mut self, users: &[&Member], saved_in: Option<&Path>) -> Result<(), Error> {
        self.first_files = match saved_in {
            Some(root) => saved_data::load(root, &self.class_name)?,
            None => BTreeMap::new(),
        };
        for member in users {
            if let Program::Java(robot) = &member.program {
                self.first_files
                    .extend(robot.data_files().map(|(name, bytes)| (name.into(), bytes.to_vec())));
            }
        }
        self.restock()?;
        self.quota_used = self.folder.quota_used();
        self.allowance = self.folder.allowance(users.len());
        self.is_shared = users.len() > 1;
        Ok(())
    }

    /// Puts the folder back as it was when the battle began.
    pub fn restock(&self) -> Result<(), Error> {
        Ok(self
            .folder
            .fill(self.first_files.iter().map(|(name, bytes)| (name.as_path(), &bytes[..])))?)
    }

    pub fn is_overfull(&self) -> bool {
        self.folder.exceeds(self.allowance)
    }

    /// Saves the files, or with nowhere to save them, says whether any writing was lost.
    pub fn put_away(&self, saved_in: Option<&Path>) -> Result<bool, Error> {
        let files = saved_data::read_folder(&self.folder.path())?;
        match saved_in {
            Some(root) => {
                saved_data::save(root, &self.class_name, &self.first_files, &files).map(|()| false)
            }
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
