//! Ink on a small board that has been won: the winner's own large mark, a late move, or a note.

use std::rc::Rc;

use ink_recognizer::Due;

use super::call::{Call, followed_by};
use super::latest_mark;
use super::places::BoardCell;
use super::reading::{self, as_recognized};
use crate::game::ultimate::small_board_of;
use crate::ink::{Ink, Stroke};
use crate::sheet::Verdict;

/// The smallest mark that was meant for a whole small board, in cells.
const SMALLEST_CLAIM: f64 = 1.5;

/// `None` unless the cell is in such a board.
pub(super) fn rule(place: BoardCell<'_>, stroke: &Rc<Stroke>) -> Option<Call> {
    let (sheet, cell_size) = (place.sheet, place.cell_size());
    let (_, won) = place.round.claims().find(|(small, _)| *small == small_board_of(place.cell).0)?;
    let ink = followed_by(&reading::notes_before(sheet, stroke), stroke);
    let found = reading::read(&ink, Due::Only(as_recognized(won.mark)), 3.0 * cell_size).mark();
    let call = found.and_then(|found| match found.ink.extent() >= SMALLEST_CLAIM * cell_size {
        true => (found.mark == won.mark && sheet.in_play() == Some(place.number))
            .then(|| Call::on(&found.ink, Verdict::Claim { cell: won.cell })),
        // A loop in a large mark that is under way is no move.
        false => (ink.len() == found.ink.len() && latest_mark::touched_up(sheet, &found.ink).is_none())
            .then(|| Call::on(&found.ink, place.play(found.mark))),
    });
    Some(
        latest_mark::scratched_out(sheet, stroke)
            .or(call)
            .unwrap_or_else(|| Call::on_one(stroke, Verdict::Note)),
    )
}
