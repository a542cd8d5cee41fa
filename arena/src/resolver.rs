//! Finds the entrant that a user's text means.

use std::path::Path;

use tankard_jvm_host::BotExecutable;
use tankard_robot_jar::Catalog;

use crate::{Entrant, Error, Implementation};

/// Finds entrants by path, among the bundled robots, or by name in folders of jars.
pub struct Resolver {
    catalog: Catalog,
}

impl Resolver {
    /// A resolver that looks in these folders, and in the folders within them.
    pub fn new(robot_folders: &[impl AsRef<Path>]) -> Result<Resolver, Error> {
        let bundled = Entrant::bundled().iter().map(Entrant::name);
        Ok(Resolver { catalog: Catalog::scan(robot_folders)?.also_suggesting(bundled) })
    }

    /// The Java robots and teams in its folders.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The entrant that this text means: a path, `package.Class [version]`, or either of them after
    /// `NAME=`.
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
            return Ok(Entrant::bot(bot.name(), Implementation::Executable(bot.clone())));
        }
        let is_path = path.exists()
            || text.contains('/') && !text.contains(' ')
            || text.to_lowercase().ends_with(".jar");
        Ok(if is_path { self.catalog.open(path) } else { self.catalog.resolve(text) }?.into())
    }
}
