//! An O or an X with other ink close beside it is a letter of a word, and not a move.

use std::rc::Rc;

use crate::ink::{Ink, Stroke};
use crate::sheet::Sheet;

/// The widest gap between two letters, as a share of a letter's size. In the margin any ink that is
/// about as near as the mark is wide makes it one. On a board the marks themselves come nearer than that.
pub(super) const GAP_IN_THE_MARGIN: f64 = 1.0;
pub(super) const GAP_ON_A_BOARD: f64 = 0.4;

/// The largest stroke of a neighbouring letter, as a share of the mark's size. A scribble across a board
/// or an underline is larger.
const LARGEST_LETTER: f64 = 2.5;

/// How many of the latest strokes are looked at for a mark's neighbours.
const LOOKED_AT: usize = 4096;

/// Whether a note on the sheet lies beside a mark.
pub(super) fn has_neighbour(sheet: &Sheet, mark: &[Rc<Stroke>], gap: f64) -> bool {
    let is_beside = beside(mark, gap);
    sheet.strokes().iter().rev().take(LOOKED_AT).any(|(other, state)| state.is_note() && is_beside(other))
}

/// A test of whether a stroke lies beside a mark, as part of the next letter would.
pub(super) fn beside(mark: &[Rc<Stroke>], gap: f64) -> impl Fn(&Stroke) -> bool {
    let (bounds, size, own) = (mark.bounds(), mark.extent(), mark.ids());
    move |other| {
        bounds.inflate(gap * size, gap * size).overlaps(other.bounds())
            && !bounds.contains(other.bounds().center())
            && other.extent() <= LARGEST_LETTER * size
            && !own.contains(&other.id)
    }
}
