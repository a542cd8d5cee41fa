//! Entrants, and the robots that they are made of.

use std::sync::LazyLock;

use tankard_bot_api::BotFactory;
use tankard_engine::{EntrantInfo, RobotInfo};
use tankard_jvm_host::BotExecutable;
use tankard_robot_jar::{JavaEntrant, JavaRobot, RobotKind};

/// A lone robot or a team, ready to enter a battle. It has one line in the results.
#[derive(Clone)]
pub struct Entrant {
    team_name: Option<String>,
    robots: Vec<Robot>,
}

/// One robot of an [`Entrant`].
#[derive(Clone)]
#[non_exhaustive]
pub struct Robot {
    /// What the rules need to know about it.
    pub info: RobotInfo,
    /// The code that plays it.
    pub implementation: Implementation,
}

/// The code that plays a robot.
#[derive(Clone)]
pub enum Implementation {
    /// Java classes, in a process of their own.
    Java(JavaRobot),
    /// A Rust bot that runs in this process, unconfined.
    Rust(BotFactory),
    /// A Rust bot in a process of its own.
    Executable(BotExecutable),
}

impl From<JavaRobot> for Robot {
    fn from(robot: JavaRobot) -> Robot {
        let info = RobotInfo {
            name: robot.name.clone(),
            class_name: robot.class_name.clone(),
            advanced: matches!(robot.kind, RobotKind::Advanced | RobotKind::Team),
            droid: robot.droid,
            sentry: robot.sentry,
        };
        Robot { info, implementation: Implementation::Java(robot) }
    }
}

impl From<JavaEntrant> for Entrant {
    fn from(entrant: JavaEntrant) -> Entrant {
        match entrant {
            JavaEntrant::Robot(robot) => Entrant { team_name: None, robots: vec![robot.into()] },
            JavaEntrant::Team(team) => Entrant {
                team_name: Some(team.name),
                robots: team.members.into_iter().map(Robot::from).collect(),
            },
        }
    }
}

impl Entrant {
    /// A Rust bot that runs in this process, under this name.
    pub fn rust(name: &str, factory: BotFactory) -> Entrant {
        Entrant::bot(name, Implementation::Rust(factory))
    }

    pub(crate) fn bot(name: &str, implementation: Implementation) -> Entrant {
        let class_name = name.split(' ').next().unwrap_or(name).to_owned();
        let info =
            RobotInfo { name: name.to_owned(), class_name, advanced: true, ..RobotInfo::default() };
        Entrant { team_name: None, robots: vec![Robot { info, implementation }] }
    }

    /// A team of all these entrants' robots. The first robot leads.
    pub fn team(name: &str, leader: Entrant, others: impl IntoIterator<Item = Entrant>) -> Entrant {
        let robots = [leader].into_iter().chain(others).flat_map(|entrant| entrant.robots);
        Entrant { team_name: Some(name.to_owned()), robots: robots.collect() }
    }

    /// Its name as classic gives it, before a battle numbers teams and duplicates.
    pub fn name(&self) -> &str {
        self.team_name.as_ref().unwrap_or_else(|| &self.robots[0].info.name)
    }

    /// The same entrant under another name.
    ///
    /// A robot's name seeds its random stream, so two versions under one name draw the same
    /// numbers.
    pub fn renamed(mut self, name: &str) -> Entrant {
        name.clone_into(self.team_name.as_mut().unwrap_or_else(|| &mut self.robots[0].info.name));
        self
    }

    /// Whether it is a team, which may have just one robot.
    pub fn is_team(&self) -> bool {
        self.team_name.is_some()
    }

    /// Its robots, with any leader first.
    pub fn robots(&self) -> &[Robot] {
        &self.robots
    }

    /// What the rules need to know about it.
    pub fn info(&self) -> EntrantInfo {
        match &self.team_name {
            Some(name) => EntrantInfo::Team {
                name: name.clone(),
                members: self.robots.iter().map(|robot| robot.info.clone()).collect(),
            },
            None => EntrantInfo::Robot(self.robots[0].info.clone()),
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
