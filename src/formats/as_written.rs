//! A file's ink as it was written, for the reports that count and number it.

use std::collections::HashMap;

use kurbo::Rect;

use crate::ink::StrokeId;
use crate::sheet::{FIRST_SHEET, SheetNumber};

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
