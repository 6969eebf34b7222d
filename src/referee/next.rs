//! Which ruling is due next, and which place's rules give it.

use std::rc::Rc;

use super::call::Call;
use super::places::{self, Place};
use super::{after_game, boards, cells, clicks, eraser, margin};
use crate::ink::{SheetTime, Stroke, Tool};
use crate::sheet::{Input, Ruling, Sheet, Unsettled, Verdict};

/// The next ruling, if one is due. Where a stroke is being drawn, `now` is the time it began, so
/// that no wait runs out under a moving pen.
///
/// A board or move that names no strokes is for the app to draw.
pub fn next_ruling(sheet: &Sheet, now: SheetTime) -> Option<Ruling> {
    sheet.hands().find_map(|unsettled| {
        let Call { by, strokes, verdict } = next_call(sheet, unsettled, now)?;
        Some(Ruling { at: now, hand: unsettled.hand, by, strokes, verdict })
    })
}

fn next_call(sheet: &Sheet, unsettled: Unsettled<'_>, now: SheetTime) -> Option<Call> {
    let (hand, next) = (unsettled.hand, unsettled.next_input());
    // Whatever the player does is held until the computer has moved, unless it enlarges a new board.
    if sheet.is_computers_turn() {
        let Input::Stroke(stroke) = next? else { return None };
        return (stroke.tool != Tool::Eraser).then(|| boards::growth(sheet, stroke))?;
    }
    let has_run_out = |end: Option<SheetTime>| end.is_some_and(|end| end <= next.map_or(now, Input::began));
    if has_run_out(unsettled.lone_wait_ends()) {
        return Some(margin::end_wait(sheet, hand));
    }
    if has_run_out(unsettled.part_wait_ends()) {
        return Some(cells::end_wait(sheet, hand));
    }
    let call = match next? {
        Input::Click { position, .. } => clicks::rule(sheet, hand, position),
        Input::Stroke(stroke) if stroke.tool == Tool::Eraser => eraser::rule(sheet, stroke),
        Input::Stroke(stroke) => rule_on_stroke(sheet, stroke),
    };
    Some(wait_ended_by(sheet, unsettled, &call).unwrap_or(call))
}

fn rule_on_stroke(sheet: &Sheet, stroke: &Rc<Stroke>) -> Call {
    let more_board = boards::growth(sheet, stroke).or_else(|| boards::amendment(sheet, stroke));
    more_board.unwrap_or_else(|| match places::at(sheet, stroke.shape().centre_of_mass()) {
        Place::Open(place) => cells::rule(place, stroke),
        Place::Finished(place) => after_game::rule(place, stroke),
        Place::Margin => margin::rule(sheet, stroke),
    })
}

/// The ruling on waiting ink that must come first, because `call` would sweep that ink away.
fn wait_ended_by(sheet: &Sheet, unsettled: Unsettled<'_>, call: &Call) -> Option<Call> {
    let leaves_out =
        |ink: Vec<Rc<Stroke>>| ink.first().is_some_and(|first| !call.strokes.contains(&first.id));
    match call.verdict {
        Verdict::Move { .. } | Verdict::Lone if leaves_out(unsettled.lone()) => {
            Some(margin::end_wait(sheet, unsettled.hand))
        }
        Verdict::Board { .. } if leaves_out(unsettled.part()) => Some(cells::end_wait(sheet, unsettled.hand)),
        _ => None,
    }
}
