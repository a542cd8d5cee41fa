//! What an entry's path says about it.

use crate::limits::MAX_PATH_BYTES;

pub(crate) fn has_extension(path: &str, extension: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

/// Classic takes zips for jars.
pub(crate) fn is_jar(path: &str) -> bool {
    has_extension(path, "jar") || has_extension(path, "zip")
}

/// Whether it is inside some robot's `Name.data/`.
pub(crate) fn is_data(path: &str) -> bool {
    path.rsplit('/').skip(1).any(|folder| has_extension(folder, "data"))
}

/// Whether it names a file inside any folder that it is joined to, on any system.
pub(crate) fn is_enclosed(path: &str) -> bool {
    path.len() <= MAX_PATH_BYTES
        && !path.contains(['\\', '\0'])
        && path
            .split('/')
            .all(|step| !matches!(step, "" | "." | "..") && step.get(1..2) != Some(":"))
}

/// `a\B` or `./a/B` as `a/B`.
pub(crate) fn plain_form(path: &str) -> String {
    path.split(['/', '\\']).filter(|&step| step != ".").collect::<Vec<_>>().join("/")
}

/// Whether it is a file such as `._x.jar`, in which macOS keeps the attributes of `x.jar`.
pub(crate) fn is_mac_metadata(path: &str) -> bool {
    path.rsplit('/').next().is_some_and(|name| name.starts_with("._"))
}

/// `a/B` as `a.B`.
pub(crate) fn dotted(path: &str) -> String {
    path.replace('/', ".")
}

/// `a.B` as `a/B`.
pub(crate) fn slashed(class_name: &str) -> String {
    class_name.replace('.', "/")
}

/// The team that `a/B.team`, or the older `a/B 1.0.team`, describes: `a.B`.
pub(crate) fn team_class_name(path: &str) -> Option<String> {
    let stem = path.strip_suffix(".team")?;
    Some(dotted(stem.rsplit_once(' ').map_or(stem, |(class, _version)| class)))
}

pub(crate) const PLAIN: &str = "ASCII letters, digits, '.', '_' and '-'";

/// Whether the rumble takes it as part of a jar's name.
pub(crate) fn is_plain(text: &str) -> bool {
    !text.is_empty()
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
}
