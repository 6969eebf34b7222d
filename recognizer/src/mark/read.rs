//! Reading an X or an O from the strokes so far.

use super::attempt::attempts;
use super::due::{Due, PlacedMark};
use super::refusal::refuse;
use crate::reading::Reading;
use crate::stroke::Stroke;

/// Reads the last of `strokes` as a mark, alone or with earlier ones.
///
/// Call it after each stroke, with the earlier ones that are not yet part of a mark; only the latest five
/// are considered. A stroke that is a mark alone is read alone. A whole mark's strokes include any specks on
/// it, and earlier tries at a diagonal or an arc. An empty slice is refused.
///
/// An O that is `due` may have a long tail, wind like a spiral or be open by a quarter turn. An X may lack an
/// arm, or be joined up like `)(`. So that a whole mark can be played at once, a stroke that looks like the
/// first bow of `)(`, or like the dot of an i, is not read as an O where a move is due.
pub fn read_move(strokes: &[&Stroke], due: Due) -> Reading<PlacedMark> {
    let mut tried = Vec::new();
    for attempt in attempts(strokes, due) {
        if attempt.fault(due) <= 1.0 {
            return attempt.into_whole(strokes, due);
        }
        tried.push(attempt);
    }
    refuse(strokes, &tried, due)
}
