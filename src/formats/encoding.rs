//! A file's bytes as text. A library of encodings would add its tables to the browser's download.

use std::borrow::Cow;

/// The text is UTF-8, or UTF-16 with a byte-order mark. Whatever is no character becomes U+FFFD.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => from_utf_16(rest, u16::from_le_bytes).into(),
        [0xFE, 0xFF, rest @ ..] => from_utf_16(rest, u16::from_be_bytes).into(),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

pub(super) fn is_utf_16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
}

fn from_utf_16(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit_of)).map(Result::ok);
    let cut_off = odd_byte.iter().map(|_| None);
    characters.chain(cut_off).map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_byte_order_mark_is_obeyed_and_dropped() {
        let encoded: [&[u8]; 4] = [
            b"a\xF0\x9F\x96\x8A",
            b"\xEF\xBB\xBFa\xF0\x9F\x96\x8A",
            b"\xFF\xFEa\0\x3D\xD8\x8A\xDD",
            b"\xFE\xFF\0a\xD8\x3D\xDD\x8A",
        ];
        assert_eq!(encoded.map(text_of), ["a\u{1F58A}"; 4]);
        assert_eq!(encoded.map(is_utf_16), [false, false, true, true]);
    }

    #[test]
    fn half_a_character_is_replaced() {
        for bytes in [&b"a\xF0\x9F"[..], b"\xFF\xFEa\0\x3D", b"\xFF\xFEa\0\x3D\xD8"] {
            assert_eq!(text_of(bytes), "a\u{FFFD}");
        }
    }
}
