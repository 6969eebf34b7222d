//! A log as versioned text: a header, then one record a line, each a JSON object.
//!
//! The format has wire types of its own, so that no change to a sheet's types can change a file.

mod fields;
mod layout;
mod names;
mod people;
mod records;
#[cfg(test)]
mod tests;
mod verdict;
mod version_1;

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

pub use names::HasNames;

use super::file::{Entry, GameFile, Record, VERSION};
use super::limits;
use super::problem::Problem;
use crate::sheet::{Event, FIRST_SHEET, Ruling, Sheet, SheetNumber, Verdict};
use people::{ScoreByMark, WrittenScore};
use records::{Written, WrittenRuling};
use verdict::WrittenVerdict;

pub const EXTENSION: &str = "ttt";

/// The first line of every recording that this version writes.
pub const HEADER: &str = "{\"format\":\"ink-tac-toe\",\"version\":3}\n";

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// Records of a log as lines of a recording.
pub fn lines<'a>(events: impl IntoIterator<Item = &'a Event>) -> String {
    events.into_iter().map(|event| line(&Written::from(event))).collect()
}

/// The line which says that the next records belong to this sheet.
pub fn turn_to(number: SheetNumber) -> String {
    line(&Written::Sheet { number })
}

/// The whole recording of one sheet.
pub fn write(sheet: &Sheet) -> String {
    HEADER.to_owned() + &lines(sheet.log())
}

/// The whole recording of several sheets, which opens with the one at the place `top` on top.
pub fn write_all(sheets: &[&Sheet], top: usize) -> String {
    let mut text = HEADER.to_owned();
    for (number, sheet) in (FIRST_SHEET..).zip(sheets) {
        text.extend((number > FIRST_SHEET).then(|| turn_to(number)));
        text += &lines(sheet.log());
    }
    text.extend((top + 1 < sheets.len()).then(|| turn_to(FIRST_SHEET + top as SheetNumber)));
    text
}

/// A ruling as a recording writes it.
pub fn ruling_json(ruling: &Ruling) -> serde_json::Value {
    serde_json::json!(WrittenRuling::from(ruling))
}

/// A way to look up the ruling that begins on a line of a recording, just as it stands there.
pub fn rulings_as_written(text: &str) -> impl Fn(usize) -> serde_json::Value {
    let records: HashMap<usize, &str> = layout::records(text).collect();
    move |line| records[&line].parse::<serde_json::Value>().unwrap_or_default()["ruling"].clone()
}

/// A verdict as a recording writes it.
pub(super) fn verdict_text(verdict: &Verdict) -> String {
    serde_json::json!(WrittenVerdict::from(verdict)).to_string()
}

pub(super) fn read_verdict(text: &str) -> serde_json::Result<Verdict> {
    serde_json::from_str::<WrittenVerdict>(text)?.read()
}

fn line(record: &Written) -> String {
    serde_json::to_string(record).expect("a record holds nothing that JSON can't") + "\n"
}

/// Reads a recording of any version. One that was cut off is read up to its last whole record.
pub fn read(text: &str) -> Result<GameFile, Problem> {
    let mut reader = Reader { file: GameFile::default(), sheet: FIRST_SHEET, points: 0, named: 0 };
    if (1..=VERSION).any(|version| header_of(version).starts_with(text.trim())) {
        return Ok(GameFile { cut_off_at: (!text.trim_end().ends_with('}')).then_some(1), ..reader.file });
    }
    let mut lines = layout::records(text);
    if let Some((number, header)) = lines.next() {
        reader.file.version = version_in(header, text).map_err(|problem| problem.on_line(number))?;
    }
    reader.file.can_grow = layout::is_as_we_write_it(text) && reader.file.version == VERSION;
    let parse = match reader.file.version {
        1 => version_1::parse,
        2 => records::parse::<ScoreByMark>,
        _ => records::parse::<WrittenScore>,
    };
    for (line, json) in lines {
        match parse(json.trim_end()) {
            Ok(record) => reader.add(Entry { line, record }).map_err(|problem| problem.on_line(line))?,
            Err(error) if is_cut_off(json, &error) => reader.file.cut_off_at = Some(line),
            Err(error) => return Err(damaged(json, &error, line)),
        }
    }
    Ok(reader.file)
}

fn header_of(version: u64) -> String {
    HEADER.replace(&VERSION.to_string(), &version.to_string())
}

fn version_in(header: &str, text: &str) -> Result<u64, Problem> {
    let is_ours = |read: &Header| read.format == "ink-tac-toe";
    match serde_json::from_str::<Header>(header).ok().filter(is_ours) {
        Some(Header { version: version @ 1..=VERSION, .. }) => Ok(version),
        Some(Header { version, .. }) if version > VERSION => Err(Problem::new(format!(
            "saved by a newer Ink Tac Toe (format version {version}; this one reads up to {VERSION}). Update to open it"
        ))),
        _ if header.trim_start().starts_with('[') => Err(Problem::new(
            "this is one JSON array, but a recording is one record after another. `jq -c '.[]'` makes it one again",
        )),
        _ if text.contains("\"ink-tac-toe\"") => Err(Problem::new(format!(
            "a recording's first line must be a header such as {}",
            HEADER.trim_end()
        ))),
        _ => Err(Problem::new("this is neither an Ink Tac Toe recording nor InkML")),
    }
}

/// Whether a save stopped in the middle of this line. A crash can leave zeros, or half a character.
fn is_cut_off(line: &str, error: &serde_json::Error) -> bool {
    !line.ends_with(['\n', '\r']) && (error.is_eof() || line.ends_with(['\0', '\u{fffd}']))
}

/// Each record is parsed alone, so the parser counts lines from the record's first.
fn damaged(record: &str, error: &serde_json::Error, first_line: usize) -> Problem {
    let mut why = error.to_string().replace(&format!(" at line {} column", error.line()), " at column");
    // Where sound JSON has other than the one key that names a kind, the parser blames the syntax.
    if error.is_syntax()
        && serde_json::from_str::<IgnoredAny>(record).is_ok()
        && why.starts_with("expected value")
    {
        why = format!("expected an object with exactly one key at column {}", error.column());
    }
    Problem::of_parser(format!("damaged record: {why}")).on_line(first_line + error.line().saturating_sub(1))
}

/// Gathers a file's records, and holds them against the limits.
struct Reader {
    file: GameFile,
    sheet: SheetNumber,
    points: usize,
    named: usize,
}

impl Reader {
    fn add(&mut self, entry: Entry) -> Result<(), Problem> {
        limits::RECORDS.check(self.file.entries.len() + 1)?;
        limits::TIME.check(entry.record.span().map_or(0, |(_, end)| end.0))?;
        match entry.record {
            Record::TurnTo(number) => (self.sheet, self.file.can_grow) = (number, false),
            Record::Event(Event::Stroke(ref stroke)) => {
                self.points += stroke.sample_count();
                limits::POINTS.check(self.points)?;
                limits::STROKE_ID.check(stroke.id)?;
                if !self.file.as_written.note(self.sheet, stroke.id, stroke.bounds()) {
                    return Err(Problem::new(format!("a second stroke has the id {}", stroke.id)));
                }
                limits::STROKES.check(self.file.as_written.strokes)?;
            }
            Record::Event(ref event) => {
                self.named += limits::named_by(event);
                limits::NAMED.check(self.named)?;
            }
            Record::OnPage(..) => {}
        }
        self.file.entries.push(entry);
        Ok(())
    }
}
