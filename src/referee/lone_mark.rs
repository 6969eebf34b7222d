//! A whole mark that could be the first letter of a word waits to see whether it stands alone.

use std::rc::Rc;

use ink_recognizer::Due;

use super::call::Call;
use super::{cells, faint_board, places, reading};
use crate::ink::{Hand, Ink, Ms, SheetTime, Stroke};
use crate::sheet::{Advice, Refusal, Sheet, Unsettled, Verdict};

/// How long it waits, from its last lift, before it is played, and before it is refused as off the board.
const WAITS_TO_PLAY: Ms = 1000;
const WAITS_TO_BE_REFUSED: Ms = 3000;

pub(super) fn wait_ends(sheet: &Sheet, unsettled: Unsettled<'_>) -> Option<SheetTime> {
    let ink = unsettled.lone();
    Some(ink.last()?.end() + if may_play(sheet, &ink) { WAITS_TO_PLAY } else { WAITS_TO_BE_REFUSED })
}

/// Whether it lies in a cell, and not in the margin.
pub(super) fn may_play(sheet: &Sheet, ink: &[Rc<Stroke>]) -> bool {
    !ink.is_empty()
        && (places::open_at(sheet, ink.centre()).is_some() || faint_board::holds(sheet, ink.centre()))
}

/// Rules on a mark that no letter has come beside. One that would be a mistake in its cell stays a note.
pub(super) fn end_wait(sheet: &Sheet, hand: Hand) -> Call {
    let (ink, part) = (sheet.unsettled(hand).lone(), sheet.unsettled(hand).part());
    if faint_board::holds(sheet, ink.centre()) {
        return Call::on(&[], faint_board::drawn_in());
    }
    let Some(place) = places::open_at(sheet, ink.centre()) else {
        let off_board = Verdict::Refused { kind: Refusal::OffBoard, advice: Advice::OffBoard, on: None };
        return Call::on(
            &ink,
            if sheet.round().is_some_and(|it| it.is_open()) { off_board } else { Verdict::Note },
        );
    };
    if !part.is_empty() && !place.holds(part.centre()) {
        return cells::end_wait(sheet, hand);
    }
    let found = [cells::due_at(place, hand), Due::Either]
        .into_iter()
        .find_map(|due| reading::read(&ink, due, place.cell_size()).mark());
    let call = found.map(|found| cells::play(place, &reading::FoundMark { ink: ink.clone(), ..found }));
    call.filter(|call| matches!(call.verdict, Verdict::Move { .. }))
        .unwrap_or_else(|| Call::on(&ink, Verdict::Note))
}
