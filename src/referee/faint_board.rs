//! A mark drawn in the faint board that a sheet without one shows.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::call::Call;
use super::letters::GAP_ON_A_BOARD;
use super::reading;
use crate::board::Board;
use crate::game::Rules;
use crate::ink::{Ink, Stroke};
use crate::sheet::{Sheet, Verdict};

/// The sizes of a mark that plays there, in cells. Smaller ones are the letters of a name.
const MARK_SIZES: RangeInclusive<f64> = 0.33..=1.25;

/// The verdict that has the app draw the faint board.
pub(super) fn drawn_in() -> Verdict {
    Verdict::Board { rules: Rules::ThreeInARow, layout: Rc::new(Board::faint()), replaces: Vec::new() }
}

/// Calls up the board, if the stroke completes a mark that is alone in one of its cells. The stroke
/// stays unread, and is ruled on next.
pub(super) fn rule(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let board = sheet.shows_faint_board().then(Board::faint)?;
    let found = reading::clear_mark(sheet, stroke, board.cell_size(), GAP_ON_A_BOARD)?;
    let fits = MARK_SIZES.contains(&(found.ink.extent() / board.cell_size()));
    let cell = board.cell_at(found.centre).filter(|_| fits && board.bounds().contains(found.centre))?;
    let shares_cell = |other: &Stroke| {
        !found.ink.ids().contains(&other.id) && board.cell_at(other.bounds().center()) == Some(cell)
    };
    (!sheet.ink().rev().any(|(other, _)| shares_cell(other))).then(|| Call::on(&[], drawn_in()))
}
