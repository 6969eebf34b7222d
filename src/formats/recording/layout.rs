//! Finds each record's text. We write one a line, but an editor or a JSON tool may have laid them out afresh.

use serde::de::IgnoredAny;

use crate::formats::text::line_ends;

/// Each record with the number of its first line. It keeps its line end, if it has one.
pub fn records(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_spread = is_pretty_printed(text);
    let (mut rest, mut number) = (text, 1);
    let all = std::iter::from_fn(move || {
        let length = if is_spread { value_length(rest) } else { line_length(rest) };
        let (record, after) = rest.split_at(length);
        let first_line = number;
        (rest, number) = (after, number + if is_spread { line_ends(record) } else { 1 });
        (length > 0).then_some((first_line, record))
    });
    all.filter(|(_, record)| !record.trim().is_empty())
}

/// Whether each record is one line that ends as ours do, so that more of ours can follow.
pub fn is_as_we_write_it(text: &str) -> bool {
    text.ends_with('\n') && !is_pretty_printed(text)
}

/// A JSON tool puts the header's opening brace on a line of its own.
fn is_pretty_printed(text: &str) -> bool {
    let text = text.trim_start();
    text[..line_length(text)].trim_end() == "{" && text.contains(['\n', '\r'])
}

/// With its end: LF, CR or both.
fn line_length(text: &str) -> usize {
    let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
    end.map_or(text.len(), |end| end + if text[end..].starts_with("\r\n") { 2 } else { 1 })
}

/// A blank line, or a JSON value. Where there is none it is all that is left, for the parser to say why.
fn value_length(text: &str) -> usize {
    let blank = text.len() - text.trim_start().len();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    match blank {
        0 if matches!(values.next(), Some(Ok(_))) => values.byte_offset(),
        0 => text.len(),
        _ => blank,
    }
}
