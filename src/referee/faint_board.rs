//! A mark drawn in the faint board that a sheet without one shows.

use std::rc::Rc;

use kurbo::Point;

use super::call::Call;
use super::reading::FoundMark;
use super::writing::SMALL;
use crate::board::Board;
use crate::game::Rules;
use crate::ink::Ink;
use crate::sheet::{Sheet, Verdict};

/// The verdict that has the app draw the faint board.
pub(super) fn drawn_in() -> Verdict {
    Verdict::Board { rules: Rules::ThreeInARow, layout: Rc::new(Board::faint()), replaces: Vec::new() }
}

/// Whether the faint board shows, with a point in one of its cells.
pub(super) fn holds(sheet: &Sheet, point: Point) -> bool {
    sheet.shows_faint_board() && Board::faint().bounds().contains(point)
}

/// Calls up the board for a mark in it, whose last stroke stays unread and is ruled on next. A small mark
/// waits first.
pub(super) fn rule(sheet: &Sheet, found: &FoundMark) -> Option<Call> {
    let cell_size = holds(sheet, found.centre).then(|| Board::faint().cell_size())?;
    let is_small = found.ink.extent() < SMALL * cell_size;
    found
        .fits(cell_size)
        .then(|| if is_small { Call::on(&found.ink, Verdict::Lone) } else { Call::on(&[], drawn_in()) })
}
