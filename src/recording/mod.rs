//! The event list as versioned text: a header, then one event a line, each a JSON object.

#[cfg(test)]
mod tests;

use serde::Deserialize;

use crate::file::{GameFile, Problem, Record, limits};
use crate::session::Event;

pub const EXTENSION: &str = "ttt";

/// The first line of every recording that this version writes.
pub const HEADER: &str = "{\"format\":\"ink-tac-toe\",\"version\":1}\n";

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// Events as lines of a recording.
pub fn lines<'a>(events: impl IntoIterator<Item = &'a Event>) -> String {
    let line = |event| serde_json::to_string(event).expect("an event holds nothing that JSON can't") + "\n";
    events.into_iter().map(line).collect()
}

/// A whole recording.
pub fn write<'a>(events: impl IntoIterator<Item = &'a Event>) -> String {
    HEADER.to_owned() + &lines(events)
}

/// Reads a recording. One that was cut off is read up to its last whole record.
pub fn read(text: &str) -> Result<GameFile, Problem> {
    let mut file = GameFile::default();
    if HEADER.starts_with(text.trim()) {
        return Ok(file);
    }
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    if let Some((number, header)) = lines.next() {
        check_header(header).map_err(|problem| problem.on_line(number))?;
    }
    let is_terminated = text.ends_with('\n');
    let mut points = 0;
    while let Some((line, json)) = lines.next() {
        let event = match serde_json::from_str(json) {
            Ok(event) => event,
            Err(error)
                if lines.peek().is_none() && (error.is_eof() || json.ends_with(['\0', '\u{fffd}'])) =>
            {
                return Ok(file);
            }
            Err(error) => return Err(damaged(&error).on_line(line)),
        };
        count(&event, &mut file, &mut points).map_err(|problem| problem.on_line(line))?;
        file.records.push(Record { line, event });
    }
    file.can_grow = is_terminated;
    Ok(file)
}

fn check_header(line: &str) -> Result<(), Problem> {
    match serde_json::from_str::<Header>(line).ok().filter(|header| header.format == "ink-tac-toe") {
        Some(Header { version: VERSION, .. }) => Ok(()),
        Some(Header { version: version @ VERSION.., .. }) => Err(Problem::new(format!(
            "saved by a newer Ink Tac Toe (format version {version}; this one reads {VERSION}). Update to open it"
        ))),
        _ => Err(Problem::new("this is neither an Ink Tac Toe recording nor InkML")),
    }
}

fn damaged(error: &serde_json::Error) -> Problem {
    // Each line is parsed alone, so the parser's own line number is always 1.
    Problem::new(format!("damaged record: {}", error.to_string().replace(" at line 1 column", " at column")))
}

/// Holds one more event against the limits.
fn count(event: &Event, file: &mut GameFile, points: &mut usize) -> Result<(), Problem> {
    limits::RECORDS.check(file.records.len() + 1)?;
    limits::TIME.check(event.span().1)?;
    let Event::Stroke(stroke) = event else { return Ok(()) };
    *points += stroke.samples().len();
    limits::POINTS.check(*points)?;
    limits::STROKE_ID.check(stroke.id)?;
    if !file.as_written.note(stroke.id, stroke.bounds()) {
        return Err(Problem::new(format!("a second stroke has the id {}", stroke.id)));
    }
    limits::STROKES.check(file.as_written.strokes)
}
