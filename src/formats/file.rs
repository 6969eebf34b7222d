//! What reading a recording or an InkML file gives: a list of records.

use super::as_written::AsWritten;
use crate::ink::SheetTime;
use crate::sheet::{Event, Ruling, SheetNumber};

/// The version of the recordings that are written.
pub(super) const VERSION: u64 = 3;

#[derive(Clone, Debug)]
pub(super) enum Record {
    /// A record of the top sheet's log.
    Event(Event),
    /// The records that follow belong to this sheet.
    TurnTo(SheetNumber),
    /// Something that only version 1 records.
    OnPage(SheetTime, PageAction),
}

/// What version 1 did to its pages, that has no like in a sheet's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PageAction {
    Undo,
    Redo,
    NewGame,
    /// All ink and clicks that were unread, waiting or refused are gone.
    Sweep,
}

impl Record {
    pub fn ruling(&self) -> Option<&Ruling> {
        match self {
            Self::Event(Event::Ruling(ruling)) => Some(ruling),
            _ => None,
        }
    }

    /// When it began and ended, by its sheet's clock. Turning to another sheet takes no time on either.
    pub fn span(&self) -> Option<(SheetTime, SheetTime)> {
        match *self {
            Self::Event(ref event) => Some(event.span()),
            Self::TurnTo(_) => None,
            Self::OnPage(at, _) => Some((at, at)),
        }
    }
}

/// A record, and the line that it stands on. Those made from InkML have line 0.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub line: usize,
    pub record: Record,
}

#[derive(Debug)]
pub struct GameFile {
    pub(super) entries: Vec<Entry>,
    pub(super) version: u64,
    pub as_written: AsWritten,
    /// Whether it is a recording of today's version, of one sheet, that ends with a whole line, so that
    /// more may be added.
    pub can_grow: bool,
    /// The line at which it breaks off in the middle of a record, or 1 if it is empty.
    pub cut_off_at: Option<usize>,
}

impl Default for GameFile {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            version: VERSION,
            as_written: AsWritten::default(),
            can_grow: false,
            cut_off_at: None,
        }
    }
}

impl GameFile {
    pub fn record_count(&self) -> usize {
        self.entries.len()
    }
}
