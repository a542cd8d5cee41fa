//! Who can enter a battle, and how a user names them.

use std::path::Path;
use std::sync::LazyLock;

use tankard_bot_api::BotFactory;
use tankard_engine::{EntrantInfo, RobotInfo};
use tankard_jvm_host::BotExecutable;
use tankard_robot_jar::{Catalog, JavaEntrant, JavaRobot, RobotKind};

use crate::Error;

/// A robot or a team.
#[derive(Clone)]
pub struct Entrant {
    team_name: Option<String>,
    members: Vec<Member>,
}

#[derive(Clone)]
pub struct Member {
    pub info: RobotInfo,
    pub program: Program,
}

#[derive(Clone)]
pub enum Program {
    Java(JavaRobot),
    /// Runs in this process, unconfined.
    Rust(BotFactory),
    /// A Rust bot in a process of its own.
    Executable(BotExecutable),
}

impl From<JavaRobot> for Member {
    fn from(robot: JavaRobot) -> Member {
        let info = RobotInfo {
            name: robot.name.clone(),
            class_name: robot.class_name.clone(),
            advanced: matches!(robot.kind, RobotKind::Advanced | RobotKind::Team),
            droid: robot.droid,
            sentry: robot.sentry,
        };
        Member { info, program: Program::Java(robot) }
    }
}

impl From<JavaEntrant> for Entrant {
    fn from(entrant: JavaEntrant) -> Entrant {
        match entrant {
            JavaEntrant::Robot(robot) => Entrant { team_name: None, members: vec![robot.into()] },
            JavaEntrant::Team(team) => Entrant {
                team_name: Some(team.name),
                members: team.members.into_iter().map(Member::from).collect(),
            },
        }
    }
}

impl Entrant {
    pub fn rust(name: &str, factory: BotFactory) -> Entrant {
        Entrant::bot(name, Program::Rust(factory))
    }

    fn bot(name: &str, program: Program) -> Entrant {
        let class_name = name.split(' ').next().unwrap_or(name).to_owned();
        let info =
            RobotInfo { name: name.to_owned(), class_name, advanced: true, ..RobotInfo::default() };
        Entrant { team_name: None, members: vec![Member { info, program }] }
    }

    /// The first robot leads.
    pub fn team(name: &str, leader: Entrant, others: impl IntoIterator<Item = Entrant>) -> Entrant {
        let members = [leader].into_iter().chain(others).flat_map(|entrant| entrant.members);
        Entrant { team_name: Some(name.to_owned()), members: members.collect() }
    }

    /// As classic names it, before a battle numbers teams and duplicates.
    pub fn name(&self) -> &str {
        self.team_name.as_ref().unwrap_or_else(|| &self.members[0].info.name)
    }

    /// A robot's name seeds its random stream, so two versions under one name draw the same numbers.
    pub fn renamed(mut self, name: &str) -> Entrant {
        name.clone_into(self.team_name.as_mut().unwrap_or_else(|| &mut self.members[0].info.name));
        self
    }

    pub fn is_team(&self) -> bool {
        self.team_name.is_some()
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn entry(&self) -> EntrantInfo {
        match &self.team_name {
            Some(name) => EntrantInfo::Team {
                name: name.clone(),
                members: self.members.iter().map(|member| member.info.clone()).collect(),
            },
            None => EntrantInfo::Robot(self.members[0].info.clone()),
        }
    }

    /// The robots that come with tankard.
    pub fn bundled() -> &'static [Entrant] {
        static BUNDLED: LazyLock<Vec<Entrant>> = LazyLock::new(|| {
            let files =
                tankard_bots_java::files().map(|(path, bytes)| (path.to_owned(), bytes.to_vec()));
            let java = tankard_robot_jar::from_files(files.collect())
                .expect("the bundled robots are valid");
            let rust = tankard_bots_rust::all()
                .into_iter()
                .map(|(name, factory)| Entrant::rust(name, factory));
            java.into_iter().map(Entrant::from).chain(rust).collect()
        });
        &BUNDLED
    }
}

/// Finds the entrant that a user means.
pub struct Resolver {
    catalog: Catalog,
}

impl Resolver {
    pub fn new(robot_folders: &[impl AsRef<Path>]) -> Result<Resolver, Error> {
        let bundled = Entrant::bundled().iter().map(Entrant::name);
        Ok(Resolver { catalog: Catalog::scan(robot_folders)?.also_suggesting(bundled) })
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// Takes a path, `package.Class [version]`, or either of them after `NAME=`.
    pub fn resolve(&self, text: &str) -> Result<Entrant, Error> {
        match text.split_once('=') {
            Some((name, robot)) if !name.trim().is_empty() && !Path::new(text).exists() => {
                Ok(self.find(robot)?.renamed(name.trim()))
            }
            _ => self.find(text),
        }
    }

    fn find(&self, text: &str) -> Result<Entrant, Error> {
        if let Some(bundled) =
            Entrant::bundled().iter().find(|bundled| bundled.name() == text.trim())
        {
            return Ok(bundled.clone());
        }
        let path = Path::new(text);
        if BotExecutable::is_program(path) {
            let bot = BotExecutable::open(path)?;
            return Ok(Entrant::bot(bot.name(), Program::Executable(bot.clone())));
        }
        let is_path = path.exists()
            || text.contains('/') && !text.contains(' ')
            || text.to_lowercase().ends_with(".jar");
        Ok(if is_path { self.catalog.open(path) } else { self.catalog.resolve(text) }?.into())
    }
}
