//! A click, or a key that stands for one.

use kurbo::Point;

use super::call::Call;
use super::places::{self, Place};
use super::{cells, faint_board};
use crate::board::Board;
use crate::ink::{Hand, Ink};
use crate::sheet::{Sheet, Verdict};

/// Whether a tap here is a click. In the margin it is ink, such as the dot of an i.
pub fn is_clickable(sheet: &Sheet, position: Point) -> bool {
    match sheet.rounds() {
        [] => Board::faint().bounds().contains(position),
        _ => !matches!(places::at(sheet, position), Place::Margin),
    }
}

pub(super) fn rule(sheet: &Sheet, hand: Hand, position: Point) -> Call {
    if sheet.rounds().is_empty() {
        return Call::on_click(faint_board::drawn_in());
    }
    let (Place::Open(place) | Place::Finished(place)) = places::at(sheet, position) else {
        return Call::on_click(Verdict::Cleared { advice: None });
    };
    let part = sheet.unsettled(hand).part();
    match part.is_empty() || place.holds(part.centre()) {
        true => Call::on_click(place.play(place.mover())),
        false => cells::end_wait(sheet, hand),
    }
}
