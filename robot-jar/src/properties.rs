//! Java properties, as in `.properties`, `.team` and `.battle` files.

use std::collections::BTreeMap;

use encoding_rs::{UTF_8, WINDOWS_1252};
use java_properties::{LineContent, PropertiesIter};

use crate::Problem;
use crate::limits::MAX_PROPERTIES_BYTES;

/// The keys and values of one file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Properties {
    pub values: BTreeMap<String, String>,
    /// The first line, other than a comment, with a `\u` escape that could not be read.
    pub bad_line: Option<usize>,
}

impl Properties {
    /// Reads a file's contents, or gives `None` if they are over the size limit.
    pub fn parse(bytes: &[u8]) -> Option<Properties> {
        if bytes.len() > MAX_PROPERTIES_BYTES {
            return None;
        }
        // Classic writes Latin-1 and editors write UTF-8. A byte-order mark overrides either.
        let (text, ..) =
            if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }.decode(bytes);
        let text = join_surrogates(&text).replace("\r\n", "\n") + "\n";
        let lines: Vec<&str> = text.split(['\r', '\n']).collect();
        // The parser looks for escapes in comments too, which Java does not.
        let is_comment = |number: usize| {
            lines.get(number - 1).is_some_and(|line| line.trim_start().starts_with(['#', '!']))
        };
        let mut properties = Properties::default();
        for line in PropertiesIter::new_with_encoding(text.as_bytes(), UTF_8) {
            match line.map(|line| line.consume_content()) {
                Ok(LineContent::KVPair(key, value)) => {
                    properties.values.insert(key, value.trim().to_owned());
                }
                Ok(LineContent::Comment(_)) => {}
                Err(error) => {
                    let number = error.line_number().filter(|&number| !is_comment(number));
                    properties.bad_line = properties.bad_line.or(number);
                }
            }
        }
        Some(properties)
    }

    /// The error for a `\u` escape that cannot be read.
    pub fn bad_escape(place: &str) -> Problem {
        Problem::error(
            format!("{place} has a \\u without four hex digits"),
            "write a backslash as \\\\",
        )
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.values.insert(key.to_owned(), value.to_owned());
    }

    /// Writes the file in ASCII, which every reader takes alike. The writer of `java_properties` is
    /// not used, since it leaves `\u` escapes unpadded.
    pub fn to_bytes(&self) -> Vec<u8> {
        let escape = |text: &str, also: &[u8]| -> String {
            let escaped = text.encode_utf16().map(|unit| match u8::try_from(unit) {
                Ok(byte @ b' '..=b'~') if !also.contains(&byte) => char::from(byte).to_string(),
                _ => format!("\\u{unit:04X}"),
            });
            escaped.collect()
        };
        let line = |(key, value): (&String, &String)| {
            format!("{}={}\n", escape(key, b"\\ =:#!"), escape(value, b"\\"))
        };
        self.values.iter().map(line).collect::<String>().into_bytes()
    }

    /// The value of a key. An empty value counts as none.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str).filter(|value| !value.is_empty())
    }
}

/// The items of a comma-separated list.
pub(crate) fn split_list(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// Replaces each pair of escapes such as `\uD83E\uDD16` with its character. Java writes an emoji
/// that way, and the parser refuses it.
fn join_surrogates(text: &str) -> String {
    let unit = |text: &str, at: usize| {
        u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok()
    };
    let pair = |text: &str| {
        let joined = char::decode_utf16([unit(text, 0)?, unit(text, 6)?]).next()?.ok()?;
        (joined.len_utf16() == 2).then_some(joined)
    };
    let mut joined = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (next, length) = pair(rest).map_or((first, first.len_utf8()), |next| (next, 12));
        joined.push(next);
        rest = &rest[length..];
    }
    joined
}
