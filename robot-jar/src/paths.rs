//! Tests and conversions of the `/`-separated paths inside a jar or class folder.

use crate::limits::MAX_PATH_BYTES;

pub(crate) fn has_extension(path: &str, extension: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

/// Whether the path names a jar. As in classic, a zip counts as one.
pub(crate) fn is_jar(path: &str) -> bool {
    has_extension(path, "jar") || has_extension(path, "zip")
}

/// Whether the path is inside some robot's `Name.data/`.
pub(crate) fn is_data(path: &str) -> bool {
    path.rsplit('/').skip(1).any(|folder| has_extension(folder, "data"))
}

/// Whether the path stays inside any folder that it is joined to, on any system.
pub(crate) fn is_safe_path(path: &str) -> bool {
    path.len() <= MAX_PATH_BYTES
        && !path.contains(['\\', '\0'])
        && path
            .split('/')
            .all(|step| !matches!(step, "" | "." | "..") && step.get(1..2) != Some(":"))
}

/// The path `a\B` or `./a/B` as `a/B`.
pub(crate) fn normalised(path: &str) -> String {
    path.split(['/', '\\']).filter(|&step| step != ".").collect::<Vec<_>>().join("/")
}

/// Whether the path names a file such as `._x.jar`, in which macOS keeps the attributes of `x.jar`.
pub(crate) fn is_mac_metadata(path: &str) -> bool {
    path.rsplit('/').next().is_some_and(|name| name.starts_with("._"))
}

/// The path `a/B` as the class name `a.B`.
pub(crate) fn dotted(path: &str) -> String {
    path.replace('/', ".")
}

/// The class name `a.B` as the path `a/B`.
pub(crate) fn slashed(class_name: &str) -> String {
    class_name.replace('.', "/")
}

/// The team that `a/B.team`, or the older `a/B 1.0.team`, describes: `a.B`.
pub(crate) fn team_class_name(path: &str) -> Option<String> {
    let stem = path.strip_suffix(".team")?;
    Some(dotted(stem.rsplit_once(' ').map_or(stem, |(class, _version)| class)))
}

/// The characters that [`suits_rumble`] accepts, as messages word them.
pub(crate) const RUMBLE_CHARACTERS: &str = "ASCII letters, digits, '.', '_' and '-'";

/// Whether the rumble accepts this text as part of a jar's name.
pub(crate) fn suits_rumble(text: &str) -> bool {
    !text.is_empty()
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
}
