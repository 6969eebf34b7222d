//! What reading a recording or an InkML file gives: a list of records, or a problem.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use kurbo::Rect;

use super::recording::version_1;
use crate::ink::{Ms, StrokeId};
use crate::sheet::{Event, FIRST_SHEET, Ruling, SheetNumber};

/// Why a file can't be read, and where.
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    line: Option<usize>,
    why: String,
}

impl Problem {
    pub fn new(why: impl ToString) -> Self {
        Self { line: None, why: why.to_string() }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line).filter(|line| *line > 0), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        // A parser quotes what it stumbled on, and that may be most of the file.
        write!(f, "{:.300}", self.why)
    }
}

/// A message that names the file or folder it is about.
pub fn about(path: &Path, why: impl fmt::Display) -> String {
    format!("{}: {why}", path.display())
}

#[derive(Clone, Debug)]
pub enum Record {
    /// A record of the top sheet's log.
    Event(Event),
    /// The records that follow belong to this sheet.
    TurnTo(SheetNumber),
    /// Something that only version 1 records, and that [`version_1::Migration`] carries out.
    Version1(version_1::Action),
}

impl Record {
    pub fn ruling(&self) -> Option<&Ruling> {
        match self {
            Self::Event(Event::Ruling(ruling)) => Some(ruling),
            _ => None,
        }
    }

    /// When it began and ended, by its sheet's clock. Turning to another sheet takes no time on either.
    pub fn span(&self) -> (Ms, Ms) {
        match self {
            Self::Event(event) => event.span(),
            Self::TurnTo(_) => (0, 0),
            Self::Version1(action) => (action.at, action.at),
        }
    }
}

/// A record, and the line that it stands on. Those made from InkML have line 0.
#[derive(Clone, Debug)]
pub struct Entry {
    pub line: usize,
    pub record: Record,
}

/// A file's ink as it was written, before any strokes were joined, sorted or scaled.
#[derive(Debug, Default)]
pub struct AsWritten {
    pub strokes: usize,
    /// In the file's own units.
    pub bounds: Option<Rect>,
    origins: HashMap<(SheetNumber, StrokeId), Origin>,
}

/// Where in a file a stroke came from.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// The place of its first piece among the file's strokes, from 0.
    pub index: usize,
    /// How many of the file's strokes it was joined from.
    pub pieces: usize,
}

impl AsWritten {
    /// Counts one more stroke. Returns whether its id is new on its sheet.
    pub fn note(&mut self, sheet: SheetNumber, id: StrokeId, bounds: Rect) -> bool {
        self.bounds = Some(self.bounds.map_or(bounds, |so_far| so_far.union(bounds)));
        self.strokes += 1;
        self.origins.insert((sheet, id), Origin { index: self.strokes - 1, pieces: 1 }).is_none()
    }

    /// Records that a stroke of the first sheet was joined from several of the file's.
    pub fn note_joined(&mut self, id: StrokeId, pieces: usize) {
        self.origins.entry((FIRST_SHEET, id)).and_modify(|origin| origin.pieces = pieces);
    }

    /// `None` for a stroke that the app drew while replaying. Version 1 numbers its strokes through the
    /// whole file, so they are all noted under the first sheet.
    pub fn origin(&self, sheet: SheetNumber, id: StrokeId) -> Option<Origin> {
        self.origins.get(&(sheet, id)).or(self.origins.get(&(FIRST_SHEET, id))).copied()
    }

    /// An id above every one in the file.
    pub fn first_free_id(&self) -> StrokeId {
        self.origins.keys().map(|(_, id)| id + 1).max().unwrap_or(0)
    }
}

#[derive(Debug, Default)]
pub struct GameFile {
    pub entries: Vec<Entry>,
    pub as_written: AsWritten,
    pub is_version_1: bool,
    /// Whether it is a recording of today's version, of one sheet, that ends with a whole line, so that
    /// more may be added.
    pub can_grow: bool,
}
