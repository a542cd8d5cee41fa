//! The order of robots' versions, and of classic's own.

use std::cmp::Ordering;

/// Orders versions as classic's change log says that it does. Having none is newest of all.
///
/// Versions without a dot compare differently, so find a maximum with this but never sort by it.
pub fn compare(a: Option<&str>, b: Option<&str>) -> Ordering {
    let (Some(a), Some(b)) = (a, b) else { return a.is_none().cmp(&b.is_none()) };
    if a.contains('.') && b.contains('.') {
        let fields = |version| str::split(version, '.').filter(|it| !it.is_empty()).map(runs);
        fields(a).cmp(fields(b))
    } else {
        runs(a).cmp(&runs(b))
    }
}

/// The end comes first, so that `1b` is newer than `1`.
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
