//! The checks on entrant, which run none of a robot's code.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use tankard_arena::{Error, Resolver};
use tankard_jvm_host::BotExecutable;
use tankard_robot_jar::{CheckOptions, Code, Libraries, Severity};

use super::{Division, LeagueEntrant, LeagueError, Refusal, Status};
use crate::series::{Contender, robot_files};

/// The most files in a league's folder. Memory grows with the square of it.
pub(super) const MAX_FILES: usize = 5000;
const MAX_TEXT_CHARS: usize = 2000;

/// An entrant that has passed the checks.
pub(super) struct CheckedEntrant {
    pub entrant: LeagueEntrant,
    pub contender: Contender,
}

/// Judges each of the folder's jars and programs, in the order of their names.
pub(super) fn read(
    folder: &Path,
    division: Division,
    libraries: &[Arc<Code>],
) -> Result<Vec<Result<CheckedEntrant, Refusal>>, Error> {
    let (resolver, files) = (Resolver::new(&[folder])?, robot_files(folder)?);
    if !(1..=MAX_FILES).contains(&files.len()) {
        return Err(LeagueError::FileCount(folder.to_owned(), files.len()).into());
    }
    let libraries = Libraries::new(libraries);
    let options = CheckOptions { libraries: Some(&libraries), ..CheckOptions::default() };
    let judge = |path: &Path| {
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // A reason may be published, where the folder's path has no place.
        let refusal = |reason: String| Refusal {
            file: file.clone(),
            reason: reason.replace(&*path.to_string_lossy(), "it"),
        };
        apply(&resolver, path, &file, division, options).map_err(refusal)
    };
    Ok(files.par_iter().map(|path| judge(path)).collect())
}

fn apply(
    resolver: &Resolver,
    path: &Path,
    file: &str,
    division: Division,
    options: CheckOptions,
) -> Result<CheckedEntrant, String> {
    let report =
        (!BotExecutable::is_program(path)).then(|| resolver.catalog().check(path, options));
    let mut problems = report.iter().flat_map(|report| &report.problems);
    if let Some(problem) = problems.find(|problem| problem.severity == Severity::Error) {
        return Err(problem.to_string());
    }
    let text = path.to_str().ok_or("its name is not UTF-8; rename it")?;
    let contender = Contender::resolve(resolver, text).map_err(|error| error.to_string())?;
    let listed = report.iter().flat_map(|report| &report.entrants).find(|listed| listed.principal);
    let codesize = report.as_ref().and_then(|report| {
        let holds_all = listed?.members.iter().all(|robot| report.robots.contains(robot));
        report.codesize.filter(|_| holds_all)
    });
    if let Some(objection) = division.objection(contender.entrant(), codesize) {
        return Err(objection);
    }
    let clipped = |text: &String| text.chars().take(MAX_TEXT_CHARS).collect();
    let entrant = LeagueEntrant {
        name: contender.name().to_owned(),
        content: contender.content().to_owned(),
        file: file.to_owned(),
        author: listed.and_then(|it| it.author.as_ref()).map(clipped),
        description: listed.and_then(|it| it.about.as_ref()).map(clipped),
        codesize,
        status: Status::Ranked,
        fault: None,
        probation_java: None,
    };
    Ok(CheckedEntrant { entrant, contender })
}
