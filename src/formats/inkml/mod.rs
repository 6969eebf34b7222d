//! W3C InkML, as Office, OneNote, Wacom and research sets write it.
//!
//! Reading goes from the XML [`tree`], to the traces that are [`shown`], each with its [`context`], to
//! their pen-down [`pieces`], to whole [`strokes`], and ends with [`placing`] those on the page, with
//! any [`rulings`] that the file has for them.

mod context;
mod element;
mod fit;
mod mapping;
mod pieces;
mod placing;
mod rulings;
mod shown;
mod strokes;
#[cfg(test)]
mod tests;
mod timestamp;
mod timing;
mod trace;
mod trace_format;
mod tree;
mod write;

use std::collections::BTreeSet;

pub use write::{Group, write};

use super::as_written::AsWritten;
use super::file::GameFile;
use super::problem::Problem;
use crate::ink::bounds_of;
use crate::sheet::FIRST_SHEET;
use element::Fault;
use tree::Tree;

/// Reads a document's pen-down traces as strokes on the page, in the order they were drawn.
pub fn read(text: &str) -> Result<GameFile, Problem> {
    let contents = || -> Result<_, Fault> {
        let tree = Tree::parse(text)?;
        let pieces = pieces::of(&tree, shown::traces(&tree)?)?;
        let mut as_written = AsWritten::default();
        for (id, piece) in (0..).zip(&pieces) {
            let bounds = bounds_of(piece.points.iter().map(|point| point.position));
            as_written.note(FIRST_SHEET, id, bounds.unwrap_or_default());
        }
        let strokes = strokes::of(&tree, pieces)?;
        let holders = BTreeSet::from_iter(strokes.iter().filter_map(|stroke| stroke.ruled_by));
        let rulings = holders.into_iter().map(|holder| Ok((holder, rulings::read(&tree, holder)?)));
        Ok((strokes, rulings.collect::<Result<_, Fault>>()?, as_written))
    };
    let (strokes, rulings, as_written) = contents().map_err(|fault| fault.in_document(text))?;
    placing::place(strokes, rulings, as_written)
}
