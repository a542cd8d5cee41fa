//! Lists everything that a catalog holds.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::Catalog;
use crate::contents::Contents;
use crate::found_entrant::{EntrantKind, FoundEntrant};
use crate::{Error, RobotKind};

/// Everything that a [`Catalog`] holds, as [`Catalog::list`] gives it.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// The robots and teams, sorted by name, with each name once.
    pub entrants: Vec<EntrantSummary>,
    /// An error for each jar, folder or team that gives no entrant.
    pub broken: Vec<Error>,
}

/// A summary of one robot or team, in a [`Listing`] or a [`CheckReport`](crate::CheckReport).
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct EntrantSummary {
    /// The name that [`Catalog::resolve`] finds it by, such as `a.B 1.0`.
    pub name: String,
    /// The kind of robot, or `None` for a team.
    pub kind: Option<RobotKind>,
    /// Whether it is a droid: a robot with no radar and more energy.
    pub droid: bool,
    /// Whether it is a sentry: a robot that guards the border.
    pub sentry: bool,
    /// The names of a team's members, the leader first. Empty for a robot.
    pub members: Vec<String>,
    /// The author that its properties name.
    pub author: Option<String>,
    /// The description in its properties.
    #[serde(skip)]
    pub about: Option<String>,
    /// The jar or class folder that holds it.
    #[serde(serialize_with = "lossy")]
    pub path: PathBuf,
    /// Whether its jar stands for it: the jar is named after it, or holds no other entrant.
    pub principal: bool,
}

fn lossy<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

impl EntrantSummary {
    /// What sort of entrant it is, such as `advanced robot`, `team robot, droid` or `team of 5`.
    pub fn description(&self) -> String {
        let Some(kind) = self.kind else { return format!("team of {}", self.members.len()) };
        let droid = if self.droid { ", droid" } else { "" };
        let sentry = if self.sentry { ", sentry" } else { "" };
        format!("{kind:?} robot{droid}{sentry}").to_lowercase()
    }
}

impl Catalog {
    /// Lists every robot and team. It reads all the jars, on all cores, and does not keep them in
    /// memory.
    pub fn list(&self) -> Listing {
        let places: Vec<_> = self.jars.iter().chain(self.class_folders()).collect();
        let found: Vec<_> = places.par_iter().flat_map_iter(|it| self.list_one(&it.path)).collect();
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

    fn list_one(&self, path: &Path) -> Vec<Result<EntrantSummary, Error>> {
        match Contents::read(path) {
            Err(problem) => vec![Err(problem.at(path))],
            Ok(contents) if contents.entrants.is_empty() => {
                vec![Err(contents.why_empty().at(path))]
            }
            Ok(contents) => {
                let principal = contents.principal().ok();
                let is_principal = |entrant| principal.is_some_and(|it| std::ptr::eq(it, entrant));
                let listed = |entrant| self.listed(&contents, entrant, is_principal(entrant));
                contents.entrants.iter().map(listed).collect()
            }
        }
    }

    /// The summary of an entrant. Fails for a team that lacks a member.
    pub(crate) fn listed(
        &self,
        contents: &Contents,
        entrant: &FoundEntrant,
        principal: bool,
    ) -> Result<EntrantSummary, Error> {
        let members =
            entrant.members().map(|name| Ok(self.member(contents, entrant, name)?.1.name()));
        let members =
            members.collect::<Result<_, crate::Problem>>().map_err(|it| it.at(&contents.path))?;
        let (kind, interfaces) = match entrant.kind {
            EntrantKind::Robot(kind, interfaces) => (Some(kind), interfaces),
            EntrantKind::Team => Default::default(),
        };
        Ok(EntrantSummary {
            name: entrant.name(),
            kind,
            droid: interfaces.is_droid(),
            sentry: interfaces.is_sentry(),
            members,
            author: entrant.properties.get(&entrant.key("author.name")).map(str::to_owned),
            about: entrant.properties.get(&entrant.key("description")).map(str::to_owned),
            path: contents.path.clone(),
            principal,
        })
    }
}
