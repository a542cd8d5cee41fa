//! Finds every problem in a jar or class folder, without running any of it.

mod calls;
mod classes;
mod properties;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use crate::codesize::{self, ClassSize, WeightClass};
use crate::contents::Contents;
use crate::found_entrant::{FoundEntrant, Origin};
use crate::paths::slashed;
use crate::{Catalog, EntrantSummary, Error, Libraries, Problem, Severity, folder, ignored};

/// The settings of [`Catalog::check`].
#[derive(Clone, Copy, Debug, Default)]
pub struct CheckOptions<'a> {
    /// The heaviest weight class to accept. Anything heavier is an error.
    pub max_class: Option<WeightClass>,
    /// Whether to fill in [`CheckReport::breakdown`].
    pub breakdown: bool,
    /// The library jars that battles will supply, whose classes count as present.
    pub libraries: Option<&'a Libraries>,
}

/// The result of checking one jar or class folder.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// The last part of the path.
    pub file: String,
    /// The path that was checked.
    pub path: String,
    /// Whether none of the problems is an error.
    pub ok: bool,
    /// The names of the robots and teams, first the one that the file stands for.
    pub robots: Vec<String>,
    /// A summary of each of those, except for teams that lack a member.
    pub entrants: Vec<EntrantSummary>,
    /// The summed bytecode length of every method, or `None` if the file cannot be unpacked.
    pub codesize: Option<u64>,
    /// The weight class of that codesize.
    pub weight_class: Option<WeightClass>,
    /// How much the codesize can grow within its weight class, or `None` for a mega.
    pub bytes_left: Option<u64>,
    /// The oldest Java release that loads the robots and has all that they call, if there are
    /// robots.
    pub java_needed: Option<u16>,
    /// Every problem that was found, errors first.
    pub problems: Vec<Problem>,
    /// The codesize of each class, largest first, if [`CheckOptions::breakdown`] asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breakdown: Option<Vec<ClassSize>>,
}

/// The jars and class folders to check for a path.
///
/// A file gives itself. A folder gives the jars directly inside it, and also itself if it has
/// classes or no jars.
pub fn paths_to_check(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !path.metadata().map_err(|cause| Problem::unreadable(cause).at(path))?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut targets = folder::jars(path).map_err(|problem| problem.at(path))?;
    if targets.is_empty() || folder::holds_classes(path) {
        targets.push(path.to_owned());
    }
    Ok(targets)
}

impl Catalog {
    /// Checks one jar or class folder, without running any of it. Its teams may take members from
    /// the catalog.
    pub fn check(&self, path: &Path, options: CheckOptions) -> CheckReport {
        let report = match Contents::read(path) {
            Ok(mut contents) => {
                for class_path in &mut contents.class_paths {
                    class_path.libraries = options.libraries.cloned().unwrap_or_default();
                }
                self.check_contents(&contents, options)
            }
            Err(problem) => CheckReport { problems: vec![problem], ..CheckReport::default() },
        };
        let file = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        CheckReport { file, path: path.display().to_string(), ..report }
    }

    /// Checks several jars or class folders on all cores, and gives their reports in the same
    /// order.
    pub fn check_all(&self, paths: &[PathBuf], options: CheckOptions) -> Vec<CheckReport> {
        paths.par_iter().with_max_len(1).map(|path| self.check(path, options)).collect()
    }

    pub(crate) fn check_contents(&self, contents: &Contents, options: CheckOptions) -> CheckReport {
        let principal = contents.principal().ok();
        let codesize = codesize::total(contents);
        let mut checker = Checker {
            catalog: self,
            contents,
            principal,
            problems: ignored::warnings(&contents.ignored)
                .chain(contents.warnings.clone())
                .collect(),
            robot_classes: BTreeMap::new(),
        };
        checker.check_rejected();
        let mut entrants: Vec<&FoundEntrant> = contents.entrants.iter().collect();
        entrants.sort_by_key(|entrant| !checker.is_principal(entrant));
        entrants.iter().for_each(|entrant| checker.check_entrant(entrant, codesize));
        let java_needed = checker.check_class_paths();
        checker.check_weight(codesize, options.max_class);

        let listed = |entrant: &&FoundEntrant| {
            self.listed(contents, entrant, checker.is_principal(entrant)).ok()
        };
        let summaries = entrants.iter().filter_map(listed).collect();
        let mut problems = checker.problems;
        problems.sort_by_key(|problem| problem.severity);
        let mut seen = BTreeSet::new();
        problems.retain(|problem| seen.insert(problem.message.clone()));
        let weight_class = WeightClass::of(codesize);
        CheckReport {
            file: contents.file_name(),
            path: contents.path.display().to_string(),
            ok: problems.iter().all(|problem| problem.severity != Severity::Error),
            robots: entrants.iter().map(|entrant| entrant.name()).collect(),
            entrants: summaries,
            codesize: Some(codesize),
            weight_class: Some(weight_class),
            bytes_left: weight_class.largest().map(|largest| largest - codesize),
            java_needed,
            problems,
            breakdown: options.breakdown.then(|| codesize::breakdown(contents)),
        }
    }
}

/// The state of checking one jar or class folder.
struct Checker<'a> {
    catalog: &'a Catalog,
    contents: &'a Contents,
    /// The entrant that the file stands for, if there is one.
    principal: Option<&'a FoundEntrant>,
    problems: Vec<Problem>,
    /// The classes of the robots that must be able to run, by the index of their class path.
    robot_classes: BTreeMap<usize, BTreeSet<String>>,
}

impl Checker<'_> {
    fn is_principal(&self, entrant: &FoundEntrant) -> bool {
        self.principal.is_some_and(|principal| std::ptr::eq(principal, entrant))
    }

    /// Reports the classes and teams that were meant to be entrants but are not.
    fn check_rejected(&mut self) {
        let contents = self.contents;
        if contents.entrants.is_empty() {
            self.problems.push(contents.why_empty());
        }
        for rejected in &contents.rejected {
            let is_essential = contents.entrants.is_empty()
                || self.principal.is_none() && contents.is_named_after(&rejected.class_name);
            if is_essential {
                self.problems.push(rejected.problem.clone());
                let robot_classes = self.robot_classes.entry(rejected.class_path).or_default();
                robot_classes.insert(slashed(&rejected.class_name));
            } else if !rejected.is_helper {
                self.problems.push(rejected.problem.clone().with_severity(Severity::Warning));
            }
        }
    }

    /// Checks one robot or team. If the file stands for another entrant, this one's faults are only
    /// warnings.
    fn check_entrant(&mut self, entrant: &FoundEntrant, codesize: u64) {
        let is_essential = self.principal.is_none() || self.is_principal(entrant);
        let severity = if is_essential { Severity::Error } else { Severity::Warning };
        let mut robots = if entrant.is_team() { Vec::new() } else { vec![entrant] };
        for name in entrant.members().collect::<BTreeSet<_>>() {
            match self.catalog.member(self.contents, entrant, name) {
                Ok((home, member)) if std::ptr::eq(home, self.contents) => robots.push(member),
                Ok((home, _)) => self.problems.push(Problem::warning(
                    format!(
                        "the team {} takes '{name}' from {}",
                        entrant.class_name,
                        home.file_name()
                    ),
                    "package that member with the team, so that the team runs anywhere",
                )),
                Err(problem) => self.problems.push(problem.with_severity(severity)),
            }
        }
        if is_essential {
            self.problems.extend(properties::of_entrant(entrant));
            for robot in robots {
                self.robot_classes.entry(robot.class_path).or_default().insert(robot.path.clone());
            }
        }
        if self.is_principal(entrant) {
            self.problems.extend(properties::stated_codesize(entrant, codesize));
            self.problems.extend(properties::for_the_rumble(entrant, &self.contents.file_name()));
        }
    }

    /// Checks the classes, and gives the Java release that the robots need.
    fn check_class_paths(&mut self) -> Option<u16> {
        let no_robots = BTreeSet::new();
        let needs =
            self.contents.class_paths.iter().enumerate().filter_map(|(index, class_path)| {
                let robot_classes = self.robot_classes.get(&index).unwrap_or(&no_robots);
                classes::check(class_path, robot_classes, &mut self.problems)
            });
        needs.max()
    }

    /// Checks the codesize against the heaviest class allowed, and warns if it belongs to no one
    /// entrant.
    fn check_weight(&mut self, codesize: u64, max_class: Option<WeightClass>) {
        let Contents { origin, entrants, .. } = self.contents;
        if self.principal.is_none() && entrants.len() > 1 {
            self.problems.push(match origin {
                Origin::Folder => Problem::warning(
                    format!("the codesize is that of all {} entrants together", entrants.len()),
                    "tankard's packager makes a jar of one, with only its classes, if you name the robot to package",
                ),
                _ => Problem::warning(
                    "the file is named after none of its entrants, so it stands for none",
                    format!("name it after one, as in {}", entrants[0].jar_name()),
                ),
            });
        }
        if let Some(class) = max_class
            && let Some(largest) = class.largest().filter(|&largest| codesize > largest)
        {
            self.problems.push(Problem::error(
                format!(
                    "the codesize of {codesize} is {} over the most for a {class}, {largest}",
                    codesize - largest
                ),
                "the codesize breakdown shows where the bytes go",
            ));
        }
    }
}
