//! A click, or a key that stands for one.

use kurbo::Point;

use super::call::Call;
use super::places::{self, Place};
use super::{cells, faint_board, writing};
use crate::board::Board;
use crate::ink::{Hand, Ink, Sample, SheetTime, bounds_of};
use crate::sheet::{Sheet, Verdict};

/// The least that half a mark spans, in cells. A click that slips no further than this was meant as one.
const SMALLEST_STROKE: f64 = 0.25;

/// Whether a tap here is a click. In the margin it is ink, and so is the dot of an i.
pub fn is_clickable(sheet: &Sheet, hand: Hand, position: Point, at: SheetTime) -> bool {
    let is_on_a_board = match sheet.rounds() {
        [] => Board::faint().bounds().contains(position),
        _ => !matches!(places::at(sheet, position), Place::Margin),
    };
    is_on_a_board && !writing::is_a_dot(sheet, hand, position, at)
}

/// Whether a short, quick stroke is no click that slipped: it is large enough for its cell to be part of a
/// mark, or it carries on a word.
pub fn is_meant_as_ink(sheet: &Sheet, hand: Hand, samples: &[Sample]) -> bool {
    let bounds = bounds_of(samples.iter().map(|sample| sample.position)).unwrap_or_default();
    samples.iter().any(|sample| writing::is_a_dot(sheet, hand, sample.position, samples[0].at))
        || places::open_at(sheet, bounds.center())
            .is_some_and(|it| bounds.size().max_side() > SMALLEST_STROKE * it.cell_size())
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
