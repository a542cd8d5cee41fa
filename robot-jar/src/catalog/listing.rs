//! Everything that a catalog holds.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::Catalog;
use crate::contents::Contents;
use crate::entry::{Entry, Shape};
use crate::{Error, RobotKind};

#[derive(Debug, Default)]
pub struct Listing {
    /// By name, each name once.
    pub entrants: Vec<Listed>,
    /// The jars, folders and teams that give nothing to enter.
    pub broken: Vec<Error>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    /// What [`Catalog::resolve`] takes.
    pub name: String,
    /// None for a team.
    pub kind: Option<RobotKind>,
    pub droid: bool,
    pub sentry: bool,
    /// A team's members, by the names that they fight under.
    pub members: Vec<String>,
    pub author: Option<String>,
    /// The description in its properties.
    #[serde(skip)]
    pub about: Option<String>,
    /// Its jar or class folder.
    #[serde(serialize_with = "lossy")]
    pub path: PathBuf,
    /// Whether its jar stands for it, rather than carrying it as a team member or a passenger.
    pub principal: bool,
}

fn lossy<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

impl Listed {
    /// Such as `advanced robot`, `team robot, droid` or `team of 5`.
    pub fn description(&self) -> String {
        let Some(kind) = self.kind else { return format!("team of {}", self.members.len()) };
        let droid = if self.droid { ", droid" } else { "" };
        let sentry = if self.sentry { ", sentry" } else { "" };
        format!("{kind:?} robot{droid}{sentry}").to_lowercase()
    }
}

impl Catalog {
    /// Reads every jar, on all cores, and keeps none.
    pub fn list(&self) -> Listing {
        let sources: Vec<_> = self.jars.iter().chain(self.class_folders()).collect();
        let found: Vec<_> =
            sources.par_iter().flat_map_iter(|it| self.list_one(&it.path)).collect();
        let mut listing = Listing::default();
        for result in found {
            match result {
                Ok(listed) => listing.entrants.push(listed),
                Err(error) => listing.broken.push(error),
            }
        }
        listing
            .entrants
            .sort_by_cached_key(|it| (it.name.to_lowercase(), it.name.clone(), !it.principal));
        listing.entrants.dedup_by(|a, b| a.name == b.name);
        listing
    }

    fn list_one(&self, path: &Path) -> Vec<Result<Listed, Error>> {
        match Contents::read(path) {
            Err(problem) => vec![Err(problem.at(path))],
            Ok(contents) if contents.entries.is_empty() => vec![Err(contents.why_empty().at(path))],
            Ok(contents) => {
                let principal = contents.principal().ok();
                let is_principal = |entry| principal.is_some_and(|it| std::ptr::eq(it, entry));
                let listed = |entry| self.listed(&contents, entry, is_principal(entry));
                contents.entries.iter().map(listed).collect()
            }
        }
    }

    pub(crate) fn listed(
        &self,
        contents: &Contents,
        entry: &Entry,
        principal: bool,
    ) -> Result<Listed, Error> {
        let members = entry.members().map(|name| Ok(self.member(contents, entry, name)?.1.name()));
        let members =
            members.collect::<Result<_, crate::Problem>>().map_err(|it| it.at(&contents.path))?;
        let (kind, roles) = match entry.shape {
            Shape::Robot(kind, roles) => (Some(kind), roles),
            Shape::Team => Default::default(),
        };
        Ok(Listed {
            name: entry.name(),
            kind,
            droid: roles.is_droid(),
            sentry: roles.is_sentry(),
            members,
            author: entry.properties.get(&entry.key("author.name")).map(str::to_owned),
            about: entry.properties.get(&entry.key("description")).map(str::to_owned),
            path: contents.path.clone(),
            principal,
        })
    }
}
