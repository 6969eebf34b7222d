//! The settings' text: lines of `name = value`, with comments after `#`. What they mean is up to `ui/`.

use std::ops::Range;

use super::errand::Line;
use super::operation::{Failure, Memo, Operation, bytes_or_none};
use crate::formats::text_of;

/// A setting's name, and the value that it is to have.
pub type Change = (&'static str, String);

/// Each line that is more than a comment: its number, and its name and value in lower case.
pub fn settings_in(text: &str) -> Vec<(usize, String, String)> {
    let part = |range: Range<usize>| text[range].trim_matches(['"', '\'']).to_lowercase();
    let lines = lines_of(text.as_bytes()).filter(|(_, name, value)| !name.is_empty() || value.is_some());
    lines.map(|(number, name, value)| (number, part(name), value.map(part).unwrap_or_default())).collect()
}

/// Makes the changes in the text as it is stored at this moment, so that another window's changes hold too.
pub async fn save(line: &Line, changes: Vec<Change>) -> Result<(), Failure> {
    let mut text = bytes_or_none(line.ask(Operation::ReadMemo(Memo::Settings)).await)?;
    if text.is_empty() {
        text = b"version = 1\n".to_vec();
    }
    let edit = |text: Vec<u8>| changes.iter().fold(text, |text, (name, value)| with_value(text, name, value));
    let as_utf_16 = |bytes_of: fn(u16) -> [u8; 2]| {
        let edited = edit(format!("\u{feff}{}", text_of(&text)).into_bytes());
        String::from_utf8_lossy(&edited).encode_utf16().flat_map(bytes_of).collect()
    };
    let edited = match text[..] {
        [0xFF, 0xFE, ..] => as_utf_16(u16::to_le_bytes),
        [0xFE, 0xFF, ..] => as_utf_16(u16::to_be_bytes),
        _ => edit(text),
    };
    line.ask(Operation::WriteMemo(Memo::Settings, edited)).await.map(drop)
}

/// Changes the value on the last line that has the name, or adds a line. No other byte changes, even in a
/// comment that is not UTF-8.
fn with_value(mut text: Vec<u8>, name: &str, value: &str) -> Vec<u8> {
    let has_name = |found: Range<usize>| text[found].eq_ignore_ascii_case(name.as_bytes());
    match lines_of(&text).filter_map(|(_, found, value)| value.filter(|_| has_name(found))).last() {
        Some(old) => drop(text.splice(old, value.bytes())),
        None => {
            let end = if text.contains(&b'\r') { "\r\n" } else { "\n" };
            let before = if matches!(text.last(), Some(b'\n' | b'\r')) { "" } else { end };
            text.extend(format!("{before}{name} = {value}{end}").bytes());
        }
    }
    text
}

/// Each line's number, where its name lies, and where its value does if it has an `=`.
fn lines_of(text: &[u8]) -> impl Iterator<Item = (usize, Range<usize>, Option<Range<usize>>)> {
    let trimmed = |Range { start, end }: Range<usize>| {
        let start = end - text[start..end].trim_ascii_start().len();
        start..start + text[start..end].trim_ascii_end().len()
    };
    let (mut start, mut number) = (if text.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 }, 1);
    text[start..].split(|byte| matches!(byte, b'\n' | b'\r')).map(move |line| {
        let end = start + line.iter().position(|byte| *byte == b'#').unwrap_or(line.len());
        let equals = (start..end).find(|&place| text[place] == b'=');
        let found =
            (number, trimmed(start..equals.unwrap_or(end)), equals.map(|place| trimmed(place + 1..end)));
        start += line.len() + 1;
        number += usize::from(!text[start - 1..].starts_with(b"\r\n"));
        found
    })
}
