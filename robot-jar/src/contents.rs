//! One jar or class folder, read and searched for robots.

use std::path::{Path, PathBuf};

use crate::archive::{self, Unpacked};
use crate::class_path::ClassPath;
use crate::discover::{Discovery, Rejected};
use crate::found_entrant::{EntrantKind, FoundEntrant, Origin};
use crate::ignored::Ignored;
use crate::limits::{self, MAX_ENTRANTS, MAX_PROPERTIES_BYTES, MAX_TOTAL_PROPERTIES_BYTES};
use crate::paths::{is_data, is_jar, slashed};
use crate::{JavaRobot, Problem, folder, version};

/// The classes and entrants of one jar or class folder, with what was left out and why.
pub(crate) struct Contents {
    pub path: PathBuf,
    pub origin: Origin,
    /// The file's own class path, and then those of its nested jars.
    pub class_paths: Vec<ClassPath>,
    pub entrants: Vec<FoundEntrant>,
    pub rejected: Vec<Rejected>,
    pub ignored: Vec<Ignored>,
    /// The warnings from unpacking it.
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
        let (mut entrants, mut rejected, mut count) = (Vec::new(), Vec::new(), 0);
        for (index, class_path) in class_paths.iter().enumerate() {
            if is_data(&class_path.location) {
                continue;
            }
            for found in (Discovery { class_path, index, origin, ignored: &ignored }).run() {
                count += 1 + found.as_ref().map_or(0, |entrant| entrant.members().count());
                match found {
                    Ok(entrant) => entrants.push(entrant),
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
        Ok(Contents { path, origin, class_paths, entrants, rejected, ignored, warnings })
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether the file is named after this class, with or without a version.
    pub fn is_named_after(&self, class_name: &str) -> bool {
        is_named_after(&self.path, class_name)
    }

    /// The entrant that the whole jar or folder stands for: the one that it is named after, or else
    /// its only one.
    pub fn principal(&self) -> Result<&FoundEntrant, Problem> {
        let file_name = self.file_name();
        let named = self.entrants.iter().filter(|entrant| self.is_named_after(&entrant.class_name));
        let closeness =
            |it: &&FoundEntrant| (it.jar_name() == file_name, it.class_name.len(), it.is_team());
        if let Some(entrant) = named.rev().max_by_key(closeness) {
            return Ok(entrant);
        }
        // If the file is named after a broken robot, no other robot in it takes that one's place.
        if let Some(meant) = self.rejected.iter().find(|it| self.is_named_after(&it.class_name)) {
            return Err(meant.problem.clone());
        }
        match &self.entrants[..] {
            [] => Err(self.why_empty()),
            [only] => Ok(only),
            several => {
                let names: Vec<String> = several.iter().map(FoundEntrant::name).collect();
                Err(Problem::error(
                    format!("holds several entrants: {}", names.join(", ")),
                    "add the folder to the robot folders, and give one by name",
                ))
            }
        }
    }

    /// The fault that keeps out the robot or team of this name, if one was found.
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

    /// Loads one of these entrants as a robot, or gives `None` for a team.
    pub fn robot(&self, entrant: &FoundEntrant) -> Option<JavaRobot> {
        let EntrantKind::Robot(kind, interfaces) = entrant.kind else { return None };
        let class_path = &self.class_paths[entrant.class_path];
        let packaged_by = entrant.properties.get("robocode.version");
        Some(JavaRobot {
            name: entrant.name(),
            class_name: entrant.class_name.clone(),
            kind,
            droid: interfaces.is_droid(),
            sentry: interfaces.is_sentry(),
            java_needed: class_path.java_needed(&class_path.reachable_from([&*entrant.path])),
            creates_data_files: !packaged_by.is_some_and(version::predates_data_file_creation),
            uses_data_files: class_path.classes.values().any(|it| it.uses_data_files),
            is_in_folder: entrant.origin == Origin::Folder,
            code: class_path.code.clone(),
        })
    }
}

/// Whether the path's file name is this class's name, with or without a version.
pub(crate) fn is_named_after(path: &Path, class_name: &str) -> bool {
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let rest = file_name.strip_prefix(class_name);
    rest.is_some_and(|rest| {
        let is_extension = rest.rfind('.') == Some(0) && is_jar(rest);
        rest.is_empty() || is_extension || rest.starts_with(['_', ' ', '-'])
    })
}

/// Fails if there are too many bytes of properties, which take far longer to read than classes do.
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
