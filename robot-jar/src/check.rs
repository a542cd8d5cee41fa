//! Finds every problem in a jar or class folder, without running any of it.

mod calls;
mod classes;
mod description;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use crate::codesize::{self, ClassSize, WeightClass};
use crate::contents::Contents;
use crate::entry::{Entry, Origin};
use crate::paths::slashed;
use crate::{Catalog, Error, Libraries, Listed, Problem, Severity, folder, ignored};

#[derive(Clone, Copy, Debug, Default)]
pub struct CheckOptions<'a> {
    /// Anything heavier is an error.
    pub max_class: Option<WeightClass>,
    pub breakdown: bool,
    /// What battles will supply.
    pub libraries: Option<&'a Libraries>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    /// The last part of the path.
    pub file: String,
    pub path: String,
    /// Whether it has no errors.
    pub ok: bool,
    /// Every entrant's name, first the one that the file stands for.
    pub robots: Vec<String>,
    /// The same entrants, but for teams that lack a member.
    pub entrants: Vec<Listed>,
    /// None if the file cannot be unpacked.
    pub codesize: Option<u64>,
    pub weight_class: Option<WeightClass>,
    /// How much it can grow and stay in its class. None for a mega.
    pub bytes_left: Option<u64>,
    /// The oldest Java release that loads its robots and has all that they call.
    pub java_needed: Option<u16>,
    /// Errors come first.
    pub problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub breakdown: Option<Vec<ClassSize>>,
}

/// What checking a path covers: a jar itself; or a folder's jars, and the folder if it has classes.
pub fn check_targets(path: &Path) -> Result<Vec<PathBuf>, Error> {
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
    /// Checks one jar or class folder. Its teams may take members from the catalog.
    pub fn check(&self, path: &Path, options: CheckOptions) -> Report {
        let report = match Contents::read(path) {
            Ok(mut contents) => {
                for class_path in &mut contents.class_paths {
                    class_path.libraries = options.libraries.cloned().unwrap_or_default();
                }
                self.check_contents(&contents, options)
            }
            Err(problem) => Report { problems: vec![problem], ..Report::default() },
        };
        let file = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        Report { file, path: path.display().to_string(), ..report }
    }

    /// Checks on all cores, and reports in the order given.
    pub fn check_all(&self, paths: &[PathBuf], options: CheckOptions) -> Vec<Report> {
        paths.par_iter().with_max_len(1).map(|path| self.check(path, options)).collect()
    }

    pub(crate) fn check_contents(&self, contents: &Contents, options: CheckOptions) -> Report {
        let principal = contents.principal().ok();
        let codesize = codesize::total(contents);
        let mut check = Check {
            catalog: self,
            contents,
            principal,
            problems: ignored::warnings(&contents.ignored)
                .chain(contents.warnings.clone())
                .collect(),
            roots: BTreeMap::new(),
        };
        check.rejected();
        let mut entries: Vec<&Entry> = contents.entries.iter().collect();
        entries.sort_by_key(|entry| !check.is_principal(entry));
        entries.iter().for_each(|entry| check.entry(entry, codesize));
        let java_needed = check.class_paths();
        check.weight(codesize, options.max_class);

        let listed = |entry: &&Entry| self.listed(contents, entry, check.is_principal(entry)).ok();
        let entrants = entries.iter().filter_map(listed).collect();
        let mut problems = check.problems;
        problems.sort_by_key(|problem| problem.severity);
        let mut seen = BTreeSet::new();
        problems.retain(|problem| seen.insert(problem.message.clone()));
        let weight_class = WeightClass::of(codesize);
        Report {
            file: contents.file_name(),
            path: contents.path.display().to_string(),
            ok: problems.iter().all(|problem| problem.severity != Severity::Error),
            robots: entries.iter().map(|entry| entry.name()).collect(),
            entrants,
            codesize: Some(codesize),
            weight_class: Some(weight_class),
            bytes_left: weight_class.largest().map(|largest| largest - codesize),
            java_needed,
            problems,
            breakdown: options.breakdown.then(|| codesize::breakdown(contents)),
        }
    }
}

struct Check<'a> {
    catalog: &'a Catalog,
    contents: &'a Contents,
    principal: Option<&'a Entry>,
    problems: Vec<Problem>,
    /// The classes of the robots that the file is for, by class path.
    roots: BTreeMap<usize, BTreeSet<String>>,
}

impl Check<'_> {
    fn is_principal(&self, entry: &Entry) -> bool {
        self.principal.is_some_and(|principal| std::ptr::eq(principal, entry))
    }

    fn rejected(&mut self) {
        let contents = self.contents;
        if contents.entries.is_empty() {
            self.problems.push(contents.why_empty());
        }
        for rejected in &contents.rejected {
            let is_meant = contents.entries.is_empty()
                || self.principal.is_none() && contents.is_named_after(&rejected.class_name);
            if is_meant {
                self.problems.push(rejected.problem.clone());
                let roots = self.roots.entry(rejected.class_path).or_default();
                roots.insert(slashed(&rejected.class_name));
            } else if !rejected.is_helper {
                self.problems.push(rejected.problem.clone().with_severity(Severity::Warning));
            }
        }
    }

    /// What only rides along with the file's own entrant does not keep that from running.
    fn entry(&mut self, entry: &Entry, codesize: u64) {
        let is_meant = self.principal.is_none() || self.is_principal(entry);
        let severity = if is_meant { Severity::Error } else { Severity::Warning };
        let mut robots = if entry.is_team() { Vec::new() } else { vec![entry] };
        for name in entry.members().collect::<BTreeSet<_>>() {
            match self.catalog.member(self.contents, entry, name) {
                Ok((home, member)) if std::ptr::eq(home, self.contents) => robots.push(member),
                Ok((home, _)) => self.problems.push(Problem::warning(
                    format!(
                        "the team {} takes '{name}' from {}",
                        entry.class_name,
                        home.file_name()
                    ),
                    "package that member with the team, so that the team runs anywhere",
                )),
                Err(problem) => self.problems.push(problem.with_severity(severity)),
            }
        }
        if is_meant {
            self.problems.extend(description::of_entry(entry));
            for robot in robots {
                self.roots.entry(robot.class_path).or_default().insert(robot.path.clone());
            }
        }
        if self.is_principal(entry) {
            self.problems.extend(description::stated_codesize(entry, codesize));
            self.problems.extend(description::for_the_rumble(entry, &self.contents.file_name()));
        }
    }

    /// Gives the Java release that the robots need.
    fn class_paths(&mut self) -> Option<u16> {
        let no_roots = BTreeSet::new();
        let needs =
            self.contents.class_paths.iter().enumerate().filter_map(|(index, class_path)| {
                let roots = self.roots.get(&index).unwrap_or(&no_roots);
                classes::check(class_path, roots, &mut self.problems)
            });
        needs.max()
    }

    fn weight(&mut self, codesize: u64, max_class: Option<WeightClass>) {
        let Contents { origin, entries, .. } = self.contents;
        if self.principal.is_none() && entries.len() > 1 {
            self.problems.push(match origin {
                Origin::Folder => Problem::warning(
                    format!("the codesize is that of all {} entrants together", entries.len()),
                    "tankard's packager makes a jar of one, with only its classes, if you name the robot to package",
                ),
                _ => Problem::warning(
                    "the file is named after none of its entrants, so it stands for none",
                    format!("name it after one, as in {}", entries[0].jar_name()),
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
