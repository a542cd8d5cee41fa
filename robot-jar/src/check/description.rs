//! Checks what a robot's or team's properties say.

use crate::entry::{Entry, Origin};
use crate::paths::{PLAIN, is_plain};
use crate::properties::Properties;
use crate::{Problem, Severity};

pub(super) fn of_entry(entry: &Entry) -> Vec<Problem> {
    let (file, properties) = (entry.properties_path(), &entry.properties);
    let mut problems = Vec::new();
    if let Some(line) = properties.bad_line {
        let problem = Properties::bad_escape(&format!("line {line} of {file}"));
        problems.push(problem.with_severity(Severity::Warning));
    }
    if let Some(stated) = properties.get("robot.classname").filter(|&it| it != entry.class_name) {
        problems.push(Problem::warning(
            format!(
                "{file} gives robot.classname as {stated:.200}, but sits beside {}",
                entry.class_name
            ),
            format!("write robot.classname={}", entry.class_name),
        ));
    }
    // In a class folder, these are for packaging to fill in.
    if entry.origin == Origin::Jar {
        let wanted = ["classname", "version", "author.name"];
        let keys = wanted[usize::from(entry.is_team())..].iter().map(|it| entry.key(it));
        problems.extend(keys.filter(|key| properties.get(key).is_none()).map(|key| {
            let remedy = "add it, or give tankard's packager a version and an author";
            Problem::warning(format!("{file} gives no {key}"), remedy)
        }));
    }
    problems
}

pub(super) fn stated_codesize(entry: &Entry, codesize: u64) -> Option<Problem> {
    let stated = entry.properties.get("robot.codesize").filter(|it| it.parse() != Ok(codesize))?;
    Some(Problem::warning(
        format!(
            "{} states a codesize of {stated:.20}, but it is {codesize}",
            entry.properties_path()
        ),
        format!("write robot.codesize={codesize}, or leave the line out"),
    ))
}

pub(super) fn for_the_rumble(entry: &Entry, file_name: &str) -> Vec<Problem> {
    let mut problems = Vec::new();
    if entry.origin != Origin::Jar {
        return problems;
    }
    if !entry.class_name.contains('.') {
        let message = format!("{} is in no package", entry.class_name);
        problems
            .push(Problem::warning(message, "put it in one of your own, such as your initials"));
    }
    let Some(version) = entry.version() else { return problems };
    if !is_plain(&entry.class_name) || !is_plain(version) {
        problems.push(Problem::warning(
            format!("the rumble does not accept the name '{}'", entry.name()),
            format!("use only {PLAIN} in the name and version"),
        ));
    } else if file_name != entry.jar_name() {
        problems.push(Problem::warning(
            format!("the rumble does not accept the file name {file_name}"),
            format!("rename it to {}", entry.jar_name()),
        ));
    }
    problems
}
