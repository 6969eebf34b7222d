//! A click, or a key that stands for one.

use kurbo::Point;

use super::places::{self, Place};
use super::{Call, cells, faint_board};
use crate::ink::{Ink, layout};
use crate::sheet::{Sheet, Verdict};

/// Whether a tap here is a click. In the margin it is ink, such as the dot of an i.
pub fn is_clickable(sheet: &Sheet, position: Point) -> bool {
    match sheet.boards() {
        [] => layout::bounds(&layout::faint_board()).contains(position),
        _ => !matches!(places::at(sheet, position), Place::Margin),
    }
}

pub(super) fn rule(sheet: &Sheet, position: Point) -> Call {
    if sheet.boards().is_empty() {
        return Call::on_click(faint_board::drawn_in());
    }
    let part = &sheet.pending().part;
    match places::at(sheet, position) {
        Place::Margin => Call::on_click(Verdict::Cleared { advice: None }),
        Place::Open(spot) | Place::Finished(spot) if !part.is_empty() && !spot.holds(part.centre()) => {
            cells::end_wait(sheet)
        }
        Place::Open(spot) | Place::Finished(spot) => Call::on_click(spot.play(spot.game().mover())),
    }
}
