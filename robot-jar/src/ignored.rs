//! The files of a jar or class folder that no robot is given, and why.

use std::collections::BTreeMap;

use crate::paths::{is_safe_path, normalised};
use crate::{Problem, Severity};

/// A file or folder that was left out.
#[derive(Clone)]
pub(crate) struct Ignored {
    /// The path as it is spelled, after the location of any nested jar.
    path: String,
    cause: Cause,
}

/// Why a file is left out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    Backslash,
    DotStep,
    UnsafePath,
    Link,
    SpecialFile,
}

impl Ignored {
    /// A file that is left out because its path is not [safe](is_safe_path).
    pub fn for_its_path(location: &str, path: &str) -> Ignored {
        let cause = if !is_safe_path(&normalised(path)) {
            Cause::UnsafePath
        } else if path.contains('\\') {
            Cause::Backslash
        } else {
            Cause::DotStep
        };
        Ignored { path: format!("{location}{path}"), cause }
    }

    pub fn link(path: String) -> Ignored {
        Ignored { path, cause: Cause::Link }
    }

    pub fn special_file(path: String) -> Ignored {
        Ignored { path, cause: Cause::SpecialFile }
    }

    /// Whether this file was meant to be at `path`, to be a folder above it, or to be within it.
    pub fn overlaps(&self, path: &str) -> bool {
        let meant = normalised(&self.path);
        meant.split('/').zip(path.split('/')).all(|(own, other)| own == other)
    }

    /// Whether it is a class or team file.
    pub fn is_code(&self) -> bool {
        self.path.ends_with(".class") || self.path.ends_with(".team")
    }

    pub fn is_link(&self) -> bool {
        self.cause == Cause::Link
    }

    /// The error for a robot that cannot do without this file.
    pub fn error(&self) -> Problem {
        self.problem(0)
    }

    /// The error for this file and for `others` more with the same cause.
    fn problem(&self, others: usize) -> Problem {
        let repack = "make the jar with tankard's packager or the JDK's `jar`";
        let (why, remedy) = match self.cause {
            Cause::Backslash => ("Java finds no entry that has '\\' between its folders", repack),
            Cause::DotStep => ("Java finds no entry that has './' in its path", repack),
            Cause::UnsafePath => (
                "the path is unsafe",
                "use short, relative paths with '/' between folders and no '..'",
            ),
            Cause::Link => (
                "links are not followed, since one could hand a robot any of your files",
                "put a plain copy there",
            ),
            Cause::SpecialFile => ("only plain files are read", "put a plain file there"),
        };
        let verb = if others == 0 { "is".to_owned() } else { format!("and {others} more are") };
        Problem::error(format!("'{:.200}' {verb} ignored: {why}", self.path), remedy)
    }
}

/// One warning for each cause.
pub(crate) fn warnings(ignored: &[Ignored]) -> impl Iterator<Item = Problem> {
    let mut by_cause = BTreeMap::new();
    for file in ignored {
        by_cause.entry(file.cause).and_modify(|(_, others)| *others += 1).or_insert((file, 0));
    }
    let warning =
        |(first, others): (&Ignored, usize)| first.problem(others).with_severity(Severity::Warning);
    by_cause.into_values().map(warning)
}
