//! Decodes the modified UTF-8 in which class files keep text.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Deref;
use std::sync::Arc;

use super::Result;

/// A name, descriptor or string literal in an [`Outline`](crate::Outline).
#[derive(Debug)]
pub struct Text<'a> {
    text: Cow<'a, str>,
    shared: OnceCell<Arc<str>>,
}

impl<'a> Text<'a> {
    /// Decodes a text constant. Half of a surrogate pair becomes U+FFFD.
    pub(super) fn decode(bytes: &'a [u8]) -> Result<Text<'a>> {
        // Modified UTF-8 has no zero byte and no sequence of four bytes, which UTF-8 allows.
        let allowed = bytes.iter().fold(true, |all, byte| all & (1..0xF0).contains(byte));
        let text = match str::from_utf8(bytes) {
            Ok(text) if allowed => text.into(),
            _ => String::from_utf16_lossy(&to_utf16(bytes).ok_or("it has malformed text")?).into(),
        };
        Ok(Text { text, shared: OnceCell::new() })
    }

    /// A copy that outlives the outline. All copies of one constant share their memory, so a long
    /// name costs no more for being used often.
    pub fn to_shared(&self) -> Arc<str> {
        self.shared.get_or_init(|| Arc::from(&*self.text)).clone()
    }
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

/// The UTF-16 code units that the bytes encode, or `None` if they are malformed.
fn to_utf16(mut bytes: &[u8]) -> Option<Vec<u16>> {
    let bits = |byte: u8| u16::from(byte & 0x3F);
    let mut units = Vec::with_capacity(bytes.len());
    loop {
        let (unit, length) = match *bytes {
            [] => return Some(units),
            [a @ 1..0x80, ..] => (a.into(), 1),
            [0xC0, 0x80, ..] => (0, 2),
            [a @ 0xC2..0xE0, b @ 0x80..0xC0, ..] => (bits(a) << 6 | bits(b), 2),
            [0xE0, ..0xA0, ..] => return None,
            [a @ 0xE0..0xF0, b @ 0x80..0xC0, c @ 0x80..0xC0, ..] => {
                (bits(a & 0x0F) << 12 | bits(b) << 6 | bits(c), 3)
            }
            _ => return None,
        };
        units.push(unit);
        bytes = &bytes[length..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modified_utf8_is_decoded() {
        let decoded = |bytes| Text::decode(bytes).unwrap().to_string();
        assert_eq!(decoded("aé李".as_bytes()), "aé李");
        assert_eq!(decoded(b"a\xC0\x80\xC3\xA9\xE6\x9D\x8E"), "a\0é李");
        assert_eq!(decoded(b"\xED\xA0\xBE\xED\xB4\x96"), "🤖");
        assert_eq!(decoded(b"\xED\xA0\xBEa"), "\u{FFFD}a");
    }

    #[test]
    fn malformed_text_is_refused() {
        let overlong = [&b"\xC1\x81"[..], b"\xE0\x81\x81"];
        for bytes in
            [b"\0", "🤖".as_bytes(), b"\x80", b"\xC3", b"\xE6\x9Da"].iter().chain(&overlong)
        {
            assert!(Text::decode(bytes).is_err(), "{bytes:x?}");
        }
    }
}
