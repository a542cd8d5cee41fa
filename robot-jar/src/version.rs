//! The order of robots' versions, and of classic's own.

use std::cmp::Ordering;

/// Words that mark a pre-release even with no hyphen before them.
const STAGES: [&str; 7] = ["alpha", "beta", "dev", "pre", "preview", "rc", "snapshot"];

/// Orders two robots' versions, older first, as classic's change log says that it does.
///
/// Having no version is newest of all, and a pre-release such as `1.0-beta` comes before `1.0`.
///
/// This is not a total order, since versions without a dot compare differently. Find the newest
/// with it, but never sort by it.
pub fn compare(a: Option<&str>, b: Option<&str>) -> Ordering {
    let (Some(a), Some(b)) = (a, b) else { return a.is_none().cmp(&b.is_none()) };
    let ((a, a_stage), (b, b_stage)) = (split_pre_release(a), split_pre_release(b));
    compare_releases(a, b)
        .then(a_stage.is_empty().cmp(&b_stage.is_empty()))
        .then_with(|| runs(&a_stage.to_lowercase()).cmp(&runs(&b_stage.to_lowercase())))
}

/// Splits `1.0-rc1` into `1.0` and `rc1`. The second part is empty for a final release.
fn split_pre_release(version: &str) -> (&str, &str) {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let mut parts = version.match_indices(is_letter).map(|(at, _)| version.split_at(at));
    let found = parts.find(|(before, rest)| {
        let word = || rest.split(|c| !is_letter(c)).next().unwrap_or(rest);
        !before.is_empty()
            && !before.ends_with(is_letter)
            && (before.ends_with('-') || STAGES.iter().any(|it| it.eq_ignore_ascii_case(word())))
    });
    found.map_or((version, ""), |(before, rest)| {
        (before.trim_end_matches(['-', '_', '.', ' ']), rest)
    })
}

fn compare_releases(a: &str, b: &str) -> Ordering {
    if a.contains('.') && b.contains('.') {
        let fields = |version| str::split(version, '.').filter(|it| !it.is_empty()).map(runs);
        fields(a).cmp(fields(b))
    } else {
        runs(a).cmp(&runs(b))
    }
}

/// A run of digits or of other characters in a version. `End` sorts first, so that `1b` is newer
/// than `1`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Run<'a> {
    End,
    Number(u64),
    Text { uppercase: String, exact: &'a [u8] },
}

fn runs(text: &str) -> Vec<Run<'_>> {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let runs = runs.map(|exact| match String::from_utf8_lossy(exact) {
        digits if exact[0].is_ascii_digit() => Run::Number(digits.parse().unwrap_or(u64::MAX)),
        text => Run::Text { uppercase: text.to_uppercase(), exact },
    });
    runs.chain([Run::End]).collect()
}

/// Whether a `robocode.version` is well formed and older than 1.8.2.0.
pub(crate) fn predates_data_file_creation(version: &str) -> bool {
    let stage = ["alpha", "Alpha", "beta", "Beta"].iter().find_map(|it| version.split_once(it));
    let (numbers, stage_number) = stage.unwrap_or((version, ""));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let fields = numbers.strip_suffix(' ').unwrap_or(numbers).split('.');
    let fields = fields.map(|field| field.parse().ok().filter(|_| is_digits(field)));
    let Some(mut fields) = fields.collect::<Option<Vec<u32>>>() else { return false };
    if !(2..=4).contains(&fields.len())
        || !is_digits(stage_number.strip_prefix(' ').unwrap_or(stage_number))
    {
        return false;
    }
    fields.resize(4, 0);
    (&fields[..], stage.is_none()) < (&[1, 8, 2, 0][..], true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_ordered_by_their_numbers() {
        let ascending =
            ["0.9", "1.1", "1.1.2", "1.1.10", "1.1.10y", "1.2a", "1.2B", "1.10", "[1.0]"];
        for pair in ascending.windows(2) {
            assert_eq!(compare(Some(pair[0]), Some(pair[1])), Ordering::Less, "{pair:?}");
        }
        assert_eq!(compare(Some("9"), Some("10")), Ordering::Less);
        assert_eq!(compare(Some("1.01"), Some("1.1")), Ordering::Equal);
        assert_eq!(compare(None, Some("99")), Ordering::Greater);
    }

    #[test]
    fn a_pre_release_comes_just_before_its_release() {
        let ascending = [
            "0.9z",
            "1.0-alpha",
            "1.0 Beta",
            "1.0beta2",
            "1.0-M1",
            "1.0-rc1",
            "1.0.RC2",
            "1.0-rc10",
            "1.0-SNAPSHOT",
            "1.0",
            "1.0.1-beta",
            "1.0.1",
            "1.0-2",
            "1.0b",
            "1.0src",
        ];
        for (at, older) in ascending.into_iter().enumerate() {
            for newer in &ascending[at + 1..] {
                assert!(compare(Some(older), Some(newer)).is_lt(), "{older} {newer}");
            }
        }
        assert!(compare(Some("2-rc.1"), Some("2")).is_lt());
        assert!(compare(Some("Beta"), Some("Beta2")).is_lt());
    }

    #[test]
    fn only_well_formed_old_releases_predate_data_file_creation() {
        for old in ["1.0.6", "1.7", "1.8.1.9", "1.8.2.0 Beta", "1.8.2alpha 3"] {
            assert!(predates_data_file_creation(old), "{old}");
        }
        for other in
            ["1.8.2", "1.8.2.1 Beta", "1.10.0", "1", "1.4.9b", "1.0.7-GL", "1..2", "", "1.+2"]
        {
            assert!(!predates_data_file_creation(other), "{other}");
        }
    }
}
