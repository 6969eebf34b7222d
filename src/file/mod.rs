//! Opens a recording or an InkML file, as a list of events.

pub mod limits;
mod playback;

use std::collections::HashMap;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use kurbo::Rect;

pub use playback::Difference;

use crate::ink::StrokeId;
use crate::session::Event;
use crate::{inkml, recording};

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
        Self { line: Some(line), ..self }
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
    /// Whether it is a recording in UTF-8 that ends with a whole line, so that more may be added.
    pub can_grow: bool,
}

impl GameFile {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let mut bytes = Vec::new();
        let file = File::open(path).map_err(Problem::new)?;
        file.take(limits::BYTES.most + 1).read_to_end(&mut bytes).map_err(Problem::new)?;
        limits::BYTES.check(bytes.len())?;
        // An empty recording is one that was cut off at its first byte. Empty InkML is a mistake.
        if bytes.is_empty() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("inkml")) {
            return Err(Problem::new("the file is empty"));
        }
        Self::from_bytes(&bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        let (text, encoding, _) = encoding_rs::UTF_8.decode(bytes);
        let mut file =
            if text.trim_start().starts_with('<') { inkml::read(&text) } else { recording::read(&text) }?;
        file.can_grow &= encoding == encoding_rs::UTF_8;
        Ok(file)
    }
}
