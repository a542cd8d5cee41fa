//! An entrant as the results store knows it.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use tankard_arena::{Entrant, Error, Implementation, Resolver};
use tankard_jvm_host::BotExecutable;

use crate::hashing::hash_parts;

/// An [`Entrant`] with the hash by which a results store knows it. Any entrant becomes one with
/// `into`.
#[derive(Clone)]
pub struct Contender {
    entrant: Entrant,
    content: String,
    source: String,
    is_renamed: bool,
}

impl Contender {
    /// Finds the entrant that this text means, as [`Resolver::resolve`] does.
    pub fn resolve(resolver: &Resolver, text: &str) -> Result<Contender, Error> {
        let entrant = resolver.resolve(text)?;
        let alias = text
            .split_once('=')
            .filter(|(name, _)| name.trim() == entrant.name() && !Path::new(text).exists());
        Ok(Contender {
            source: alias.map_or(text, |(_, source)| source).to_owned(),
            is_renamed: alias.is_some(),
            ..entrant.into()
        })
    }

    /// The entrant itself.
    pub fn entrant(&self) -> &Entrant {
        &self.entrant
    }

    /// The entrant's name.
    pub fn name(&self) -> &str {
        self.entrant.name()
    }

    /// A hash of all that it fights with, but for its own name.
    pub fn content(&self) -> &str {
        &self.content
    }

    /// Its path, or the name that it was found by.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The text that a [`Resolver`] would find it by, under its present name.
    pub fn argument(&self) -> String {
        if self.is_renamed {
            format!("{}={}", self.name(), self.source)
        } else {
            self.source.clone()
        }
    }

    /// The same contender under another name.
    pub fn renamed(&self, name: &str) -> Contender {
        Contender {
            entrant: self.entrant.clone().renamed(name),
            is_renamed: self.is_renamed || name != self.name(),
            ..self.clone()
        }
    }
}

impl From<Entrant> for Contender {
    fn from(entrant: Entrant) -> Contender {
        let (content, source) = (content_of(&entrant), entrant.name().to_owned());
        Contender { entrant, content, source, is_renamed: false }
    }
}

/// The jars and bot executables in a folder, sorted by name.
pub fn robot_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = tankard_robot_jar::paths_to_check(folder)?;
    files.retain(|file| file != folder);
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    files.extend(entries.filter(|path| BotExecutable::is_program(path)));
    files.sort();
    files.dedup();
    Ok(files)
}

/// The hash of an entrant's contents. Stores keep it, so it must not change.
fn content_of(entrant: &Entrant) -> String {
    let mut parts: Vec<Vec<u8>> = Vec::new();
    for robot in entrant.robots() {
        let info = &robot.info;
        parts.push(if entrant.is_team() { info.name.clone().into() } else { Vec::new() });
        parts.push(info.class_name.clone().into());
        parts.push([info.advanced, info.droid, info.sentry].map(u8::from).into());
        parts.push(match &robot.implementation {
            Implementation::Java(robot) => robot.code.hash().into(),
            Implementation::Executable(bot) => bot.hash().into(),
            // A closure may have captured anything, so without a version it is never taken for
            // another.
            Implementation::Rust(factory) => factory.version().map_or_else(
                || RandomState::new().hash_one(()).to_le_bytes().into(),
                |version| version.into(),
            ),
        });
    }
    hex::encode(&hash_parts(parts)[..16])
}
