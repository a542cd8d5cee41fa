//! Text from robots and jars, made safe to show.

use crate::flag_hints::with_flags;

/// The text as one line, in which nothing can move the cursor, restyle the terminal or reorder what
/// follows.
pub fn printable(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().fold(String::new(), |mut shown, c| {
        if is_unsafe(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
        shown
    })
}

/// Prints one such line on standard error, with flags for the settings that it names.
pub fn tell(line: &str) {
    eprintln!("{}", printable(&with_flags(line)));
}

/// A number with its noun, such as `1 round` or `2 rounds`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
