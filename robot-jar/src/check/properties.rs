//! Checks what a robot's or team's properties say.

use crate::found_entrant::{FoundEntrant, Origin};
use crate::paths::{RUMBLE_CHARACTERS, suits_rumble};
use crate::properties::Properties;
use crate::{Problem, Severity};

/// The warnings about properties that are unreadable, wrong or missing.
pub(super) fn of_entrant(entrant: &FoundEntrant) -> Vec<Problem> {
    let (file, properties) = (entrant.properties_path(), &entrant.properties);
    let mut problems = Vec::new();
    if let Some(line) = properties.bad_line {
        let problem = Properties::bad_escape(&format!("line {line} of {file}"));
        problems.push(problem.with_severity(Severity::Warning));
    }
    if let Some(stated) = properties.get("robot.classname").filter(|&it| it != entrant.class_name) {
        problems.push(Problem::warning(
            format!(
                "{file} gives robot.classname as {stated:.200}, but sits beside {}",
                entrant.class_name
            ),
            format!("write robot.classname={}", entrant.class_name),
        ));
    }
    // In a class folder, these keys may be missing, since packaging fills them in.
    if entrant.origin == Origin::Jar {
        let wanted = ["classname", "version", "author.name"];
        let keys = wanted[usize::from(entrant.is_team())..].iter().map(|it| entrant.key(it));
        problems.extend(keys.filter(|key| properties.get(key).is_none()).map(|key| {
            let remedy = "add it, or give tankard's packager a version and an author";
            Problem::warning(format!("{file} gives no {key}"), remedy)
        }));
    }
    problems
}

/// The warning for properties that state another codesize than the true one.
pub(super) fn stated_codesize(entrant: &FoundEntrant, codesize: u64) -> Option<Problem> {
    let stated =
        entrant.properties.get("robot.codesize").filter(|it| it.parse() != Ok(codesize))?;
    Some(Problem::warning(
        format!(
            "{} states a codesize of {stated:.20}, but it is {codesize}",
            entrant.properties_path()
        ),
        format!("write robot.codesize={codesize}, or leave the line out"),
    ))
}

/// The warnings about names that the rumble does not accept.
pub(super) fn for_the_rumble(entrant: &FoundEntrant, file_name: &str) -> Vec<Problem> {
    let mut problems = Vec::new();
    if entrant.origin != Origin::Jar {
        return problems;
    }
    if !entrant.class_name.contains('.') {
        let message = format!("{} is in no package", entrant.class_name);
        problems
            .push(Problem::warning(message, "put it in one of your own, such as your initials"));
    }
    let Some(version) = entrant.version() else { return problems };
    if !suits_rumble(&entrant.class_name) || !suits_rumble(version) {
        problems.push(Problem::warning(
            format!("the rumble does not accept the name '{}'", entrant.name()),
            format!("use only {RUMBLE_CHARACTERS} in the name and version"),
        ));
    } else if file_name != entrant.jar_name() {
        problems.push(Problem::warning(
            format!("the rumble does not accept the file name {file_name}"),
            format!("rename it to {}", entrant.jar_name()),
        ));
    }
    problems
}
