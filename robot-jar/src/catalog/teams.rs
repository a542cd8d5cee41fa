//! Loads entrants, and finds a team's members.

use super::{Catalog, Located};
use crate::contents::Contents;
use crate::found_entrant::FoundEntrant;
use crate::query::Query;
use crate::{Error, JavaEntrant, JavaTeam, Problem};

impl Catalog {
    /// Loads a robot, or a team with all its members.
    pub(crate) fn load(
        &self,
        contents: &Contents,
        entrant: &FoundEntrant,
    ) -> Result<JavaEntrant, Error> {
        if let Some(robot) = contents.robot(entrant) {
            return Ok(JavaEntrant::Robot(robot));
        }
        let mut members = Vec::new();
        for name in entrant.members() {
            let (home, member) =
                self.member(contents, entrant, name).map_err(|it| it.at(&contents.path))?;
            members.extend(home.robot(member));
        }
        Ok(JavaEntrant::Team(JavaTeam { name: entrant.unstarred_name(), members }))
    }

    /// Finds one member of a team. A class that is packed beside the team is taken whatever its
    /// version. Others are found by name, in the team's jar and then in the catalog.
    pub(crate) fn member<'a>(
        &'a self,
        contents: &'a Contents,
        team: &FoundEntrant,
        name: &str,
    ) -> Result<Located<'a>, Problem> {
        let query = Query { robots_only: true, ..Query::parse(name) };
        let own = || contents.entrants.iter().map(|entrant| (contents, entrant));
        let beside = own().find(|(_, entrant)| {
            entrant.class_path == team.class_path
                && entrant.class_name == query.class_name
                && !entrant.is_team()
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
