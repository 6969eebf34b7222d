//! W3C InkML, as Office, OneNote, Wacom and research sets write it.
//!
//! Reading goes from the XML [`tree`], to the traces that are [`shown`], each with its [`context`], to
//! their pen-down [`pieces`], to whole [`strokes`], and ends with [`placing`] those on the page.

mod context;
mod element;
mod fit;
mod format;
mod mapping;
mod pieces;
mod placing;
mod shown;
mod strokes;
#[cfg(test)]
mod tests;
mod timestamp;
mod timing;
mod trace;
mod tree;
mod write;

pub use write::{Trace, write};

use self::element::Fault;
use self::strokes::FileStroke;
use self::tree::Tree;
use crate::formats::{AsWritten, GameFile, Problem};
use crate::ink::bounds_of;
use crate::sheet::FIRST_SHEET;

/// The id of the group in which our own exports keep ink that is to be shown, and not ruled on.
const NOTES_GROUP: &str = "ink-tac-toe-notes";

/// Reads a document's pen-down traces as strokes on the page, in the order they were drawn.
pub fn read(text: &str) -> Result<GameFile, Problem> {
    let (strokes, as_written) = strokes_in(text).map_err(|fault| fault.in_document(text))?;
    placing::place(strokes, as_written)
}

fn strokes_in(text: &str) -> Result<(Vec<FileStroke>, AsWritten), Fault> {
    let tree = Tree::parse(text)?;
    let pieces = pieces::of(&tree, shown::traces(&tree)?)?;
    let mut as_written = AsWritten::default();
    for (id, piece) in (0..).zip(&pieces) {
        as_written.note(
            FIRST_SHEET,
            id,
            bounds_of(piece.points.iter().map(|point| point.position)).unwrap_or_default(),
        );
    }
    Ok((strokes::of(&tree, pieces)?, as_written))
}
