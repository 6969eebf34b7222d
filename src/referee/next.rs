//! Which ruling is due next, and which place's rules give it.

use std::rc::Rc;

use super::call::Call;
use super::places::{self, Place};
use super::{
    after_game, boards, cells, claims, clicks, eraser, latest_mark, lone_mark, margin, rights, small_boards,
    writing,
};
use crate::ink::{SheetTime, Stroke, Tool};
use crate::sheet::{Input, Ruling, Sheet, Unsettled, Verdict};

/// The next ruling, if one is due. Where a stroke is being drawn, `now` is the time it began, so
/// that no wait runs out under a moving pen.
///
/// A board or move that names no strokes is for the app to draw.
pub fn next_ruling(sheet: &Sheet, now: SheetTime) -> Option<Ruling> {
    sheet.hands().find_map(|unsettled| next_ruling_for(sheet, unsettled, now))
}

/// The same for one hand, whose pen holds up no other's waits.
pub fn next_ruling_for(sheet: &Sheet, unsettled: Unsettled<'_>, now: SheetTime) -> Option<Ruling> {
    let call = next_call(sheet, unsettled, now)?;
    Some(rights::within(sheet, unsettled.hand, call).given(unsettled.hand, now))
}

/// When the earliest wait runs out, and a ruling is due with no more ink.
pub fn wait_ends(sheet: &Sheet) -> Option<SheetTime> {
    sheet.hands().filter_map(|unsettled| wait_ends_for(sheet, unsettled)).min()
}

pub fn wait_ends_for(sheet: &Sheet, unsettled: Unsettled<'_>) -> Option<SheetTime> {
    [lone_mark::wait_ends(sheet, unsettled), cells::wait_ends(unsettled)].into_iter().flatten().min()
}

fn next_call(sheet: &Sheet, unsettled: Unsettled<'_>, now: SheetTime) -> Option<Call> {
    let (hand, next) = (unsettled.hand, unsettled.next_input());
    if let Some(call) = small_boards::drawn_in(sheet) {
        return Some(call);
    }
    if sheet.is_computers_turn() {
        let Input::Stroke(stroke) = next? else { return None };
        return (stroke.tool != Tool::Eraser).then(|| before_the_computer_moves(sheet, stroke))?;
    }
    let has_run_out = |end: Option<SheetTime>| end.is_some_and(|end| end <= next.map_or(now, Input::began));
    if has_run_out(lone_mark::wait_ends(sheet, unsettled)) {
        return Some(lone_mark::end_wait(sheet, hand));
    }
    if has_run_out(cells::wait_ends(unsettled)) {
        return Some(cells::end_wait(sheet, hand));
    }
    let call = match next? {
        Input::Click { position, .. } => clicks::rule(sheet, hand, position),
        Input::Stroke(stroke) if stroke.tool == Tool::Eraser => eraser::rule(sheet, stroke),
        Input::Stroke(stroke) => rule_on_stroke(sheet, stroke),
    };
    Some(wait_ended_by(sheet, unsettled, &call).unwrap_or(call))
}

/// Whatever the player does is held until the computer has moved, unless it changes what is to be answered.
fn before_the_computer_moves(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let is_a_first_letter = || writing::rule(sheet, stroke, None).filter(|call| !call.withdraws.is_empty());
    let more_board = boards::growth(sheet, stroke).or_else(|| small_boards::rule(sheet, stroke));
    more_board.or_else(|| latest_mark::first_bow(sheet, stroke)).or_else(is_a_first_letter)
}

fn rule_on_stroke(sheet: &Sheet, stroke: &Rc<Stroke>) -> Call {
    let more_board = boards::growth(sheet, stroke)
        .or_else(|| small_boards::rule(sheet, stroke))
        .or_else(|| boards::amendment(sheet, stroke));
    more_board.unwrap_or_else(|| match places::at(sheet, stroke.shape().centre_of_mass()) {
        Place::Open(place) if place.is_between_lines && !boards::is_dwarfed(place.round, stroke) => {
            claims::rule(place, stroke).unwrap_or_else(|| cells::rule(place, stroke))
        }
        Place::Finished(place) if place.is_between_lines => after_game::rule(place, stroke),
        Place::Open(_) | Place::Finished(_) | Place::Margin => margin::rule(sheet, stroke),
    })
}

/// The ruling on waiting ink that must come first, because `call` leaves that ink out and goes on with play.
fn wait_ended_by(sheet: &Sheet, unsettled: Unsettled<'_>, call: &Call) -> Option<Call> {
    let leaves_out = |ink: &[Rc<Stroke>]| ink.first().is_some_and(|first| !call.strokes.contains(&first.id));
    let lone = unsettled.lone();
    let ends_lone_wait = match call.verdict {
        Verdict::Move { .. } | Verdict::Lone => true,
        Verdict::Note | Verdict::Line { .. } | Verdict::Cleared { .. } => false,
        // Whose turn it is depends on it.
        _ => lone_mark::may_play(sheet, &lone),
    };
    if ends_lone_wait && leaves_out(&lone) {
        return Some(lone_mark::end_wait(sheet, unsettled.hand));
    }
    let is_board = matches!(call.verdict, Verdict::Board { .. });
    (is_board && leaves_out(&unsettled.part())).then(|| cells::end_wait(sheet, unsettled.hand))
}
