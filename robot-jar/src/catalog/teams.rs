//! Finds a team's members.

use super::{Catalog, Found};
use crate::contents::Contents;
use crate::entry::Entry;
use crate::query::Query;
use crate::{Error, JavaEntrant, JavaTeam, Problem};

impl Catalog {
    pub(crate) fn load(&self, contents: &Contents, entry: &Entry) -> Result<JavaEntrant, Error> {
        if let Some(robot) = contents.robot(entry) {
            return Ok(JavaEntrant::Robot(robot));
        }
        let mut members = Vec::new();
        for name in entry.members() {
            let (home, member) =
                self.member(contents, entry, name).map_err(|it| it.at(&contents.path))?;
            members.extend(home.robot(member));
        }
        Ok(JavaEntrant::Team(JavaTeam { name: entry.unstarred_name(), members }))
    }

    /// A class that is packed beside the team is taken whatever its version. Others go by name.
    pub(crate) fn member<'a>(
        &'a self,
        contents: &'a Contents,
        team: &Entry,
        name: &str,
    ) -> Result<Found<'a>, Problem> {
        let query = Query { robots_only: true, ..Query::parse(name) };
        let own = || contents.entries.iter().map(|entry| (contents, entry));
        let beside = own().find(|(_, entry)| {
            entry.class_path == team.class_path
                && entry.class_name == query.class_name
                && !entry.is_team()
        });
        let exact = || query.version.and_then(|_| query.best(own()));
        let anywhere = || query.best(own().chain(self.find(&query)));
        beside.or_else(exact).or_else(anywhere).ok_or_else(|| {
            let team = &team.class_name;
            match contents.why_absent(query.class_name) {
                Some(it) => Problem::error(
                    format!("the team {team} has a member that cannot run: {}", it.message),
                    it.remedy,
                ),
                None => Problem::error(
                    format!("the team {team} is missing its member '{name}'"),
                    "package it with the team, or add its jar's folder to the robot folders",
                ),
            }
        })
    }
}
