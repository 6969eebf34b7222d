//! What reading a recording or an InkML file gives: a list of events, or a problem.

pub mod limits;

use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use kurbo::Rect;

use crate::ink::StrokeId;
use crate::session::Event;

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

/// An event, and the line that it stands on. Events made from InkML have line 0.
#[derive(Clone, Debug)]
pub struct Record {
    pub line: usize,
    pub event: Event,
}

/// A file's ink as it was written, before any strokes were joined, sorted or scaled.
#[derive(Debug, Default)]
pub struct AsWritten {
    pub strokes: usize,
    /// In the file's own units.
    pub bounds: Option<Rect>,
    /// Each stroke's place in the file, from 0.
    pub index: HashMap<StrokeId, usize>,
    /// For each stroke that was joined from several of the file's, how many those were.
    pub joined_from: HashMap<StrokeId, usize>,
}

impl AsWritten {
    /// Counts one more stroke. Returns whether its id is new.
    pub fn note(&mut self, id: StrokeId, bounds: Rect) -> bool {
        self.bounds = Some(self.bounds.map_or(bounds, |so_far| so_far.union(bounds)));
        self.strokes += 1;
        self.index.insert(id, self.strokes - 1).is_none()
    }
}

#[derive(Debug, Default)]
pub struct GameFile {
    pub records: Vec<Record>,
    pub as_written: AsWritten,
    /// Whether it is a recording that ends with a whole line, so that more may be added.
    pub can_grow: bool,
}
