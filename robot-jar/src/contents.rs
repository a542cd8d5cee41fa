//! One jar or class folder, read and searched for robots.

use std::path::{Path, PathBuf};

use crate::archive::{self, Unpacked};
use crate::class_path::ClassPath;
use crate::discover::{Discovery, Rejected};
use crate::entry::{Entry, Origin, Shape};
use crate::ignored::Ignored;
use crate::limits::{self, MAX_ENTRANTS, MAX_PROPERTIES_BYTES, MAX_TOTAL_PROPERTIES_BYTES};
use crate::paths::{is_data, is_jar, slashed};
use crate::{JavaRobot, Problem, folder, version};

pub(crate) struct Contents {
    pub path: PathBuf,
    pub origin: Origin,
    /// Its own comes first, then those of nested jars.
    pub class_paths: Vec<ClassPath>,
    pub entries: Vec<Entry>,
    pub rejected: Vec<Rejected>,
    pub ignored: Vec<Ignored>,
    pub warnings: Vec<Problem>,
}

impl Contents {
    pub fn read(path: &Path) -> Result<Contents, Problem> {
        if path.is_dir() {
            Contents::new(path, Origin::Folder, folder::read(path)?)
        } else {
            Contents::new(path, Origin::Jar, archive::read(path)?)
        }
    }

    pub fn new(path: &Path, origin: Origin, unpacked: Unpacked) -> Result<Contents, Problem> {
        let Unpacked { files, nested, ignored, warnings } = unpacked;
        let all = [(String::new(), files)].into_iter().chain(nested);
        let class_paths: Vec<_> =
            all.map(|(location, files)| ClassPath::new(location, files)).collect();
        limit_properties(&class_paths)?;
        let (mut entries, mut rejected, mut count) = (Vec::new(), Vec::new(), 0);
        for (index, class_path) in class_paths.iter().enumerate() {
            if is_data(&class_path.location) {
                continue;
            }
            for found in (Discovery { class_path, index, origin, ignored: &ignored }).run() {
                count += 1 + found.as_ref().map_or(0, |entry| entry.members().count());
                match found {
                    Ok(entry) => entries.push(entry),
                    Err(reason) => rejected.push(reason),
                }
                if count > MAX_ENTRANTS {
                    return Err(limits::exceeded(format!(
                        "holds over {MAX_ENTRANTS} robots, teams and team members"
                    )));
                }
            }
        }
        let path = path.to_owned();
        Ok(Contents { path, origin, class_paths, entries, rejected, ignored, warnings })
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether the file is named after this class, with or without a version.
    pub fn is_named_after(&self, class_name: &str) -> bool {
        is_named_after(&self.path, class_name)
    }

    /// The entrant that the whole jar or folder stands for.
    pub fn principal(&self) -> Result<&Entry, Problem> {
        let file_name = self.file_name();
        let named = self.entries.iter().filter(|entry| self.is_named_after(&entry.class_name));
        let closeness =
            |it: &&Entry| (it.jar_name() == file_name, it.class_name.len(), it.is_team());
        if let Some(entry) = named.rev().max_by_key(closeness) {
            return Ok(entry);
        }
        // Another robot in the jar is no stand-in for the broken one that it is named after.
        if let Some(meant) = self.rejected.iter().find(|it| self.is_named_after(&it.class_name)) {
            return Err(meant.problem.clone());
        }
        match &self.entries[..] {
            [] => Err(self.why_empty()),
            [only] => Ok(only),
            several => {
                let names: Vec<String> = several.iter().map(Entry::name).collect();
                Err(Problem::error(
                    format!("holds several entrants: {}", names.join(", ")),
                    "give one by name, with the folder among the robot folders",
                ))
            }
        }
    }

    /// The fault that keeps the robot or team of this name out, if there is a trace of one.
    pub fn why_absent(&self, class_name: &str) -> Option<Problem> {
        let paths = ["class", "team"].map(|it| format!("{}.{it}", slashed(class_name)));
        let ignored = self.ignored.iter().find(|it| paths.iter().any(|path| it.overlaps(path)));
        let rejected = || self.rejected.iter().find(|it| it.class_name == class_name);
        ignored.map(Ignored::error).or_else(|| Some(rejected()?.problem.clone()))
    }

    /// The likeliest reason that there is no entrant.
    pub fn why_empty(&self) -> Problem {
        if let Some(ignored) = self.ignored.iter().find(|it| it.is_code()) {
            return ignored.error();
        }
        let reason = self.rejected.iter().min_by_key(|it| it.is_helper);
        let damaged = || self.class_paths.iter().flat_map(|it| it.damaged.values()).next();
        reason.map(|it| &it.problem).or_else(damaged).cloned().unwrap_or_else(|| {
            let mut paths = self.class_paths[0].code.files().keys();
            if self.class_paths[0].classes.is_empty() && paths.any(|it| it.ends_with(".java")) {
                Problem::error("holds sources but no classes", "compile them with javac first")
            } else if let Some(link) = self.ignored.iter().find(|it| it.is_link()) {
                let Problem { message, remedy, .. } = link.error();
                Problem::error(format!("holds no robot or team, and {message}"), remedy)
            } else {
                Problem::error(
                    "holds no robot or team",
                    "a robot extends robocode.Robot or one of its kin",
                )
            }
        })
    }

    /// None for a team.
    pub fn robot(&self, entry: &Entry) -> Option<JavaRobot> {
        let Shape::Robot(kind, roles) = entry.shape else { return None };
        let class_path = &self.class_paths[entry.class_path];
        let packaged_by = entry.properties.get("robocode.version");
        Some(JavaRobot {
            name: entry.name(),
            class_name: entry.class_name.clone(),
            kind,
            droid: roles.is_droid(),
            sentry: roles.is_sentry(),
            java_needed: class_path.java_needed(&class_path.reach([&*entry.path])),
            creates_data_files: !packaged_by.is_some_and(version::predates_data_file_creation),
            uses_data_files: class_path.classes.values().any(|it| it.uses_data_files),
            is_in_folder: entry.origin == Origin::Folder,
            code: class_path.code.clone(),
        })
    }
}

pub(crate) fn is_named_after(path: &Path, class_name: &str) -> bool {
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let rest = file_name.strip_prefix(class_name);
    rest.is_some_and(|rest| {
        let is_extension = rest.rfind('.') == Some(0) && is_jar(rest);
        rest.is_empty() || is_extension || rest.starts_with(['_', ' ', '-'])
    })
}

/// Properties take far longer to read, byte for byte, than classes do.
fn limit_properties(class_paths: &[ClassPath]) -> Result<(), Problem> {
    let files = class_paths.iter().flat_map(|class_path| class_path.code.files());
    let files = files.filter(|(path, _)| {
        (path.ends_with(".properties") || path.ends_with(".team")) && !is_data(path)
    });
    let sizes = files.map(|(_, bytes)| bytes.len()).filter(|&size| size <= MAX_PROPERTIES_BYTES);
    if sizes.sum::<usize>() > MAX_TOTAL_PROPERTIES_BYTES {
        return Err(limits::exceeded(format!(
            "holds over {} MiB of properties",
            MAX_TOTAL_PROPERTIES_BYTES >> 20
        )));
    }
    Ok(())
}
